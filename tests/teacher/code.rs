//! Rust code as text, whatever its comments and spacing.

/// What is left without comments and spacing. Two texts with the same are the same code.
pub fn bare(text: &str) -> String {
    without_comments(text).split_whitespace().collect()
}

pub fn defines(text: &str, function: &str) -> bool {
    let code = without_comments(text);
    for (start, _) in code.match_indices(function) {
        let before = code[..start].trim_end();
        let after = code[start + function.len()..].trim_start();
        if before.ends_with("fn") && after.starts_with(['(', '<']) {
            return true;
        }
    }
    false
}

/// It takes `//` in a string for a comment too. Our own answer has no such string.
pub fn without_comments(text: &str) -> String {
    let mut code = String::new();
    let mut rest = text.trim_start_matches('\u{feff}');
    while let Some((before, after)) = rest.split_once('/') {
        code += before;
        if after.starts_with('/') {
            rest = after.trim_start_matches(|ch| ch != '\n');
        } else if after.starts_with('*') {
            rest = after.split_once("*/").map_or(after, |(_, rest)| rest);
        } else {
            code.push('/');
            rest = after;
        }
    }
    code + rest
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
    fn only_comments_and_spacing_are_dropped() {
        for (text, code) in [
            ("let a =\r\n\t1;", "leta=1;"),
            ("\u{feff}//! By Sam\na // one\nb // two", "ab"),
            ("a /* one\n two */ b /* three */ c", "abc"),
            ("a // /* no block\nb */", "ab*/"),
            ("a /* // */ b", "ab"),
            ("6 / 2 /", "6/2/"),
            ("tests/*.rs\nmore", "tests*.rsmore"),
        ] {
            assert_eq!(bare(text), code, "{text:?}");
        }
    }
}
