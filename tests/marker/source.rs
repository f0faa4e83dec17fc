//! The few things that the marker reads from the text of a file, rather than from its tests.

use crate::teacher::code::{has_function, without_comments};

pub fn defines(text: &str, function: &str) -> bool {
    has_function(&without_comments(text), function)
}

/// Line ends aside. Any other spacing counts, since a space in a string can change a mark.
pub fn are_copies(one: &str, other: &str) -> bool {
    let one = one.trim_start_matches('\u{feff}');
    let other = other.trim_start_matches('\u{feff}');
    one.lines().eq(other.lines())
}

pub fn pauses(text: &str) -> bool {
    without_comments(text).contains("sleep")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_function_is_defined_only_by_its_own_first_line() {
        for (text, expected) in [
            ("pub fn check_row(grid: &Grid) {}", true),
            ("check_row(grid); fn\n  check_row (grid: &Grid) {}", true),
            ("fn check_row<'a>(grid: &'a Grid) {}", true),
            ("if check_row(grid, 0) {}", false),
            ("use grid::check_row;", false),
            ("fn check_row_works() {}", false),
            ("fn my_check_row() {}", false),
            ("// fn check_row() {}", false),
            ("/*\nfn check_row() {}\n*/", false),
        ] {
            assert_eq!(defines(text, "check_row"), expected, "{text:?}");
        }
    }

    #[test]
    fn a_sleep_in_a_comment_is_no_pause() {
        assert!(pauses("thread::sleep(second);"));
        assert!(!pauses("// thread::sleep(second);"));
    }
}
