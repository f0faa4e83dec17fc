//! The lints that a student builds with. The marker uses them too, since under `#![deny(warnings)]`
//! they decide whether an answer compiles.

/// A lab that is unfinished or has no extras would set these off, and bury a student's own errors.
/// `cargo fix` would even remove what they have yet to use.
const ALLOWED_LINTS: [&str; 5] = [
    "dead_code",
    "missing_docs",
    "unused_imports",
    "unused_mut",
    "unused_variables",
];

/// Changes the text of a `Cargo.toml`.
pub fn with_students_lints(ours: &str) -> String {
    let mut manifest = String::new();
    for line in ours.lines() {
        if !ALLOWED_LINTS.iter().any(|lint| line.starts_with(lint)) {
            manifest += &format!("{line}\n");
        }
        if line == "[lints.rust]" {
            for lint in ALLOWED_LINTS {
                manifest += &format!("{lint} = \"allow\"\n");
            }
        }
    }
    manifest
}
