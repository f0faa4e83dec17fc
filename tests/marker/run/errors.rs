//! Reads the compiler's errors.

use std::path::Path;

/// What older compilers and newer ones say of a file that `include!` or `#[path]` names.
const NO_SUCH_FILE: [&str; 2] = ["error: couldn't read", "error: couldn't find file"];

/// The modules of `std::os` that only some systems have.
const SYSTEMS: [&str; 9] = [
    "darwin", "fd", "freebsd", "linux", "macos", "netbsd", "openbsd", "unix", "windows",
];

/// Errors in the code, as against a build that broke down. There is at least one.
pub struct CompileErrors {
    pub first: CompileError,
    later: Vec<CompileError>,
}

pub struct CompileError {
    /// Such as `error[E0308]: mismatched types`.
    pub headline: String,
    /// The line of code that it points to, such as `src/main.rs:12:5`.
    place: Option<String>,
    /// All of it, with the compiler's advice.
    pub text: String,
}

impl CompileErrors {
    /// `None` if no error is about code, for then the machine may be at fault.
    pub fn among(messages: &str) -> Option<Self> {
        let mut errors: Vec<CompileError> = Vec::new();
        for line in messages.lines() {
            if line.starts_with("error") {
                errors.push(CompileError {
                    headline: line.to_owned(),
                    place: None,
                    text: String::new(),
                });
            }
            if let Some(error) = errors.last_mut() {
                error.add(line);
            }
        }
        // A blank file has no place, but its error has a number.
        errors.retain(|error| error.place.is_some() || error.has_a_number());
        if errors.is_empty() {
            return None;
        }
        let first = errors.remove(0);
        let later = errors;
        Some(Self { first, later })
    }

    pub fn all(&self) -> impl Iterator<Item = &CompileError> {
        [&self.first].into_iter().chain(&self.later)
    }

    /// The file that the code asks for, if that is what is wrong. `others` are the files that the
    /// student has added, which a `lib.rs` of their own may declare.
    pub fn file_needed(&self, others: &[String]) -> Option<String> {
        for error in self.all() {
            let name = error.headline.split('`').nth(1).unwrap_or("");
            if error.is("E0583") {
                return Some(format!("{name}.rs"));
            }
            if NO_SUCH_FILE.iter().any(|it| error.headline.starts_with(it)) {
                return Some(name.to_owned());
            }
            if error.is_an_unknown_path() {
                for module in name.split("::") {
                    if let Some(file) = others.iter().find(|it| is_the_file_of(module, it)) {
                        return Some(file.clone());
                    }
                }
            }
        }
        None
    }

    /// An error about a feature that is unstable in this Rust. A later or a nightly one may have it.
    pub fn feature_needed(&self) -> Option<&CompileError> {
        self.all().find(|it| it.is("E0658") || it.is("E0554"))
    }

    /// The module of `std::os` that the code asks for, if it is another system's.
    pub fn system_needed(&self) -> Option<&'static str> {
        for error in self.all().filter(|it| it.is_an_unknown_path()) {
            for system in SYSTEMS {
                if error.text.contains(&format!("`{system}` in `os`")) {
                    return Some(system);
                }
            }
        }
        None
    }
}

impl CompileError {
    pub fn is_in(&self, file: &str) -> bool {
        self.place.as_ref().is_none_or(|it| it.contains(file))
    }

    /// Whether no other file could put it right: bad syntax, which has no number, or no `fn main`.
    pub fn is_in_the_form_of(&self, file: &str) -> bool {
        self.is_in(file) && (!self.has_a_number() || self.is("E0601"))
    }

    fn is_an_unknown_path(&self) -> bool {
        self.is("E0432") || self.is("E0433")
    }

    fn has_a_number(&self) -> bool {
        self.headline.starts_with("error[E")
    }

    fn is(&self, number: &str) -> bool {
        self.headline.starts_with(&format!("error[{number}]"))
    }

    fn add(&mut self, line: &str) {
        if let Some(place) = line.trim_start().strip_prefix("--> ") {
            self.place.get_or_insert(place.to_owned());
        }
        self.text += line;
        self.text += "\n";
    }
}

/// A course system may have put more in front of the file's name.
fn is_the_file_of(module: &str, file: &str) -> bool {
    file.ends_with(&format!("{module}.rs")) || Path::new(file).ends_with(format!("{module}/mod.rs"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn errors(headline: &str) -> CompileErrors {
        CompileErrors::among(&format!("{headline}\n --> src/main.rs:1:1")).expect("an error")
    }

    #[test]
    fn an_error_that_is_not_about_code_is_not_the_students() {
        assert!(CompileErrors::among("error: No space left on device (os error 28)").is_none());
    }

    #[test]
    fn an_unstable_feature_is_found_behind_other_errors() {
        let unstable = "error[E0658]: `let` expressions in this position are unstable";
        let both = errors(&format!("error[E0308]: mismatched types\n{unstable}"));
        assert_eq!(both.feature_needed().expect("an error").headline, unstable);
        let typo = errors("error[E0308]: mismatched types");
        assert!(typo.feature_needed().is_none());
    }

    #[test]
    fn only_a_real_systems_module_is_another_systems() {
        for (error, system) in [
            (
                "error[E0432]: a\n ^ could not find `windows` in `os`",
                Some("windows"),
            ),
            ("error[E0432]: a\n ^ no `unix` in `os`", Some("unix")),
            ("error[E0433]: cannot find `macos` in `os`", Some("macos")),
            ("error[E0432]: a\n ^ no `widows` in `os`", None),
            ("error[E0432]: a\n ^ no `nosuch` in `os::unix`", None),
        ] {
            assert_eq!(errors(error).system_needed(), system, "{error}");
        }
    }

    #[test]
    fn a_missing_module_is_named_only_if_it_is_declared_or_handed_in() {
        let others = ["src/input.rs", "src/turn/mod.rs", "doe_1_5_util.rs"].map(str::to_owned);
        for (headline, file) in [
            ("error[E0583]: file not found for module `a`", Some("a.rs")),
            ("error: couldn't read `src/a.txt`: gone", Some("src/a.txt")),
            ("error: couldn't find file `src/a.rs`", Some("src/a.rs")),
            ("error[E0432]: import `crate::input`", Some("src/input.rs")),
            ("error[E0433]: no `turn` in `app`", Some("src/turn/mod.rs")),
            ("error[E0432]: import `util::a`", Some("doe_1_5_util.rs")),
            ("error[E0432]: import `rand`", None),
            ("error[E0425]: cannot find value `input`", None),
        ] {
            assert_eq!(errors(headline).file_needed(&others).as_deref(), file);
        }
    }
}
