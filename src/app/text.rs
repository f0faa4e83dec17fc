//! Helpers for plain text. They know nothing of the game.

/// From one to nine.
pub const NUMBERS: [&str; 9] = [
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
];
pub const ORDINALS: [&str; 9] = [
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth",
];

/// Such as `1, 2 or 3`.
pub fn one_of(items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [others @ .., last] => format!("{} or {last}", others.join(", ")),
    }
}

/// The text with a capital first letter.
pub fn capital(text: &str) -> String {
    let mut letters = text.chars();
    match letters.next() {
        Some(first) => format!("{}{}", first.to_uppercase(), letters.as_str()),
        None => String::new(),
    }
}

/// Breaks the text into lines at spaces, but never before a number: `2 3` and `box 6` stay whole.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for piece in unbreakable_pieces(text) {
        match lines.last_mut() {
            Some(line) if width(line) + 1 + width(&piece) <= columns => {
                line.push(' ');
                line.push_str(&piece);
            }
            _ => lines.push(piece),
        }
    }
    lines
}

/// How many columns the text may take. Chinese, Japanese, Korean and emoji take two a character,
/// and none of them comes before U+1100. Counting too many only breaks a line early.
fn width(text: &str) -> usize {
    let mut columns = 0;
    for c in text.chars() {
        columns += if c < '\u{1100}' { 1 } else { 2 };
    }
    columns
}

/// Each word, together with the numbers that follow it.
fn unbreakable_pieces(text: &str) -> Vec<String> {
    let mut pieces: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match pieces.last_mut() {
            Some(piece) if word.starts_with(|c: char| c.is_ascii_digit()) => {
                piece.push(' ');
                piece.push_str(word);
            }
            _ => pieces.push(word.to_owned()),
        }
    }
    pieces
}
