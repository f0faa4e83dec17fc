//! The few things that the marker reads from the text of an answer, rather than from its tests.

/// Whether the two differ only in comments and spacing.
pub fn is_the_same_code(one: &str, other: &str) -> bool {
    without_spaces(&without_comments(one)) == without_spaces(&without_comments(other))
}

pub fn pauses(text: &str) -> bool {
    without_comments(text).contains("sleep")
}

/// Whether a `main.rs` could use anything of their `grid.rs` that ours lacks. In doubt, it could.
pub fn offers_more(their_grid: &str, our_grid: &str) -> bool {
    let ours = declarations(our_grid);
    declarations(their_grid).iter().any(|it| !ours.contains(it))
}

/// The lines that declare something, such as a function or a variant, without their spaces.
fn declarations(text: &str) -> Vec<String> {
    let mut found = Vec::new();
    let mut in_an_enum = false;
    for line in without_comments(text).lines() {
        let declares = ["pub ", "fn ", "impl", "derive"]
            .iter()
            .any(|it| line.contains(it));
        if declares || in_an_enum {
            found.push(without_spaces(line));
        }
        in_an_enum = (in_an_enum || line.contains("enum ")) && !line.contains('}');
    }
    found
}

/// It takes `//` in a string for a comment too. Our own answer has no such string.
fn without_comments(text: &str) -> String {
    let mut code = String::new();
    let mut rest = text.trim_start_matches('\u{feff}');
    while let Some((before, after)) = rest.split_once('/') {
        code += before;
        if after.starts_with('/') {
            rest = after.trim_start_matches(|ch| ch != '\n');
        } else if after.starts_with('*') {
            rest = after.split_once("*/").map_or("", |(_, rest)| rest);
        } else {
            code.push('/');
            rest = after;
        }
    }
    code + rest
}

fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}
