//! What to try after a common mistake in `print_grid`.

pub const WRITE_EIGHT_LINES: &str =
    "There should be eight lines, each ended by `writeln!(out, ..)?`.";
pub const USE_QUESTION_MARK: &str =
    "Put `?` after each `write!` and `writeln!`. Do not unwrap its result, or drop it.";

/// Any more advice that a verdict needs, in view of what the call `printed`. Only the process that
/// watches a test can see that. An empty line counts: `println!()` is a common way to end a row.
pub fn on_prints(verdict: &str, printed: &str) -> &'static str {
    if verdict.contains(WRITE_EIGHT_LINES) && !printed.is_empty() {
        "Advice:   What `println!` prints does not reach `out`.\n"
    } else {
        ""
    }
}
