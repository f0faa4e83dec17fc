//! From a line to two numbers, a yes or a no, or text in which to look for a word.

use thiserror::Error;

use crate::app::digits::ascii_digit;

/// What was typed at the move prompt.
pub enum Entry {
    /// A row and a column as typed. Nothing has checked that they are on the grid.
    Numbers(usize, usize),
    /// Two whole numbers, of which one is too far out of range for a `usize`.
    NegativeOrHuge,
    /// Anything else, trimmed and in lower case.
    Text(String),
}

/// What is wrong with a move. Rows and columns count from 1 here, as players count.
#[derive(Debug, Error)]
pub enum BadMove {
    #[error("row and column must each be 1, 2 or 3")]
    OutOfRange,
    #[error("expected two numbers, a row and a column, such as 2 3")]
    NotTwoNumbers,
    #[error("row {row}, column {column} is already taken")]
    Taken { row: usize, column: usize },
}

/// What was typed at `Play again?`.
pub enum Answer {
    Yes,
    No,
    Text(String),
}

pub fn entry(line: &str) -> Entry {
    let text = plain(line);
    if let Some(numbers) = two_numbers(&text) {
        return numbers;
    }
    // The Khmer space bar types a space of no width. It counts only between a row and a column.
    if line.contains('\u{200b}') {
        let spaced = plain(&line.replace('\u{200b}', " "));
        if let Some(numbers) = two_numbers(&spaced) {
            return numbers;
        }
    }
    Entry::Text(text)
}

pub fn answer(line: &str) -> Answer {
    match plain(line).as_str() {
        "y" | "yes" => Answer::Yes,
        "n" | "no" | "quit" => Answer::No,
        text => Answer::Text(text.to_owned()),
    }
}

/// The line trimmed and in lower case, with ASCII for what other keyboards put on the same keys.
pub fn plain(line: &str) -> String {
    let text: String = line.chars().filter_map(plain_char).collect();
    text.trim().to_ascii_lowercase()
}

/// `None` for a character that is left out.
fn plain_char(c: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match c {
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET),
        '、' | '､' => Some(','),
        // The commas and semicolons of Arabic, N'Ko, Myanmar, Mongolian, Javanese and Ethiopic.
        '\u{60c}' | '\u{61b}' | '\u{7f8}' | '\u{104a}' => Some(','),
        '\u{1802}' | '\u{1808}' | '\u{a9c8}' | '\u{1363}' | '\u{1364}' => Some(','),
        // Those of Armenian, Syriac and Baybayin.
        '\u{55d}' | '\u{700}' | '\u{1735}' => Some(','),
        // What the space bar types in Dzongkha and Tibetan.
        '\u{f0b}' => Some(' '),
        '【' | '「' => Some('['),
        '】' | '」' => Some(']'),
        '−' | 'ー' => Some('-'),
        // Pasted text brings characters of no width, which nobody can see to remove.
        '\u{200b}'..='\u{200d}' | '\u{2060}' => None,
        _ => Some(ascii_digit(c).unwrap_or(c)),
    }
}

fn two_numbers(text: &str) -> Option<Entry> {
    let text = without_brackets(text).trim();
    let (row, column) = match text.split_once([',', ';']) {
        Some(halves) => halves,
        None => text.split_once(char::is_whitespace)?,
    };
    let row = row.trim();
    let column = column.trim();
    if !is_integer(row) || !is_integer(column) {
        return None;
    }
    match (row.parse(), column.parse()) {
        (Ok(row), Ok(column)) => Some(Entry::Numbers(row, column)),
        _ => Some(Entry::NegativeOrHuge),
    }
}

fn without_brackets(text: &str) -> &str {
    for (open, close) in [('(', ')'), ('[', ']')] {
        if text.starts_with(open) && text.ends_with(close) {
            return &text[1..text.len() - 1];
        }
    }
    text
}

/// Whether the text is digits, however many, with or without a sign.
pub fn is_integer(text: &str) -> bool {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}
