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

/// The name of the function that begins on this line of code, if one does.
pub fn function_on(line: &str) -> Option<String> {
    let code = without_comments(line);
    let (before, after) = code.split_once("fn ")?;
    let (name, _) = after.split_once(['(', '<'])?;
    let is_in_a_string = before.matches('"').count() % 2 == 1;
    let is_a_name = words(name).eq([name.trim()]);
    (is_a_name && !is_in_a_string).then(|| name.trim().to_owned())
}

/// Each name, keyword or number.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|ch: char| !ch.is_alphanumeric() && ch != '_')
        .filter(|word| !word.is_empty())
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
    fn a_function_is_known_by_its_first_line() {
        for (line, name) in [
            ("fn a_1() {", Some("a_1")),
            ("    pub(crate) const fn a<T>(", Some("a")),
            (r#"#[doc = "b"] fn a(c: fn (u8)) {"#, Some("a")),
            ("// fn a() {", None),
            (r#"say("fn a()");"#, None),
            ("type A = fn (u8);", None),
            ("fn $name() {", None),
        ] {
            assert_eq!(function_on(line).as_deref(), name, "{line}");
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
