//! From a line to two numbers, a yes or a no, or text in which to look for a word.

use thiserror::Error;

use crate::app::digits::ascii_digit;

/// What was typed at the move prompt.
pub enum Entry {
    /// A row and a column as typed. Nothing has checked that they are on the grid.
    Numbers(usize, usize),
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
    // The Khmer space bar types a space of no width. It counts only between a row and a column.
    let has_one = line.contains('\u{200b}');
    let spaced = has_one.then(|| plain(&line.replace('\u{200b}', " ")));
    match two_numbers(&text).or_else(|| two_numbers(&spaced?)) {
        Some((row, column)) => Entry::Numbers(row, column),
        None => Entry::Text(text),
    }
}

pub fn answer(line: &str) -> Answer {
    match plain(line).as_str() {
        "y" | "yes" => Answer::Yes,
        "n" | "no" | "quit" => Answer::No,
        text => Answer::Text(text.to_owned()),
    }
}

/// The line trimmed and in lower case, with ASCII for what other keyboards put on the same keys.
fn plain(line: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let ascii = |c| match c {
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET),
        '、' | '､' => Some(','),
        // The commas and semicolons of Arabic, N'Ko, Myanmar, Mongolian, Javanese and Ethiopic.
        '\u{60c}' | '\u{61b}' | '\u{7f8}' | '\u{104a}' => Some(','),
        '\u{1802}' | '\u{1808}' | '\u{a9c8}' | '\u{1363}' | '\u{1364}' => Some(','),
        // What the space bar types in Dzongkha and Tibetan.
        '\u{f0b}' => Some(' '),
        '【' | '「' => Some('['),
        '】' | '」' => Some(']'),
        '−' | 'ー' => Some('-'),
        // Pasted text brings characters of no width, which nobody can see to remove.
        '\u{200b}'..='\u{200d}' | '\u{2060}' => None,
        _ => ascii_digit(c).or(Some(c)),
    };
    let text: String = line.chars().filter_map(ascii).collect();
    text.trim().to_ascii_lowercase()
}

fn two_numbers(text: &str) -> Option<(usize, usize)> {
    let inside = |open, close| text.strip_prefix(open)?.strip_suffix(close);
    let text = inside('(', ')').or(inside('[', ']')).unwrap_or(text).trim();
    let (row, column) = text
        .split_once([',', ';'])
        .or_else(|| text.split_once(char::is_whitespace))?;
    Some((number(row.trim())?, number(column.trim())?))
}

/// Reads an integer. One that is negative or huge gives 0, which is just as far out of range.
pub fn number(text: &str) -> Option<usize> {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    Some(text.parse().unwrap_or(0))
}
