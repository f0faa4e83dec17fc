//! Rust code as text, whatever its comments and spacing.

/// What is left without comments and spacing. Two texts with the same are the same code.
pub fn bare(text: &str) -> String {
    without_comments(text).split_whitespace().collect()
}

/// Whether the text has the function's first line, even in a comment.
pub fn has_function(text: &str, function: &str) -> bool {
    for (start, _) in text.match_indices(function) {
        let before = text[..start].trim_end();
        let after = text[start + function.len()..].trim_start();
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
