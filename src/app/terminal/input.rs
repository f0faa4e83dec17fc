//! From a line to a move, a word or an error.

use thiserror::Error;
use tic_tac_toe::Square;

use crate::app::digits::ascii_digit;

/// The words that a prompt knows, in lower case, each with its meaning.
pub type Keywords<W> = [(&'static str, W)];

/// A row and a column on the grid, or what is wrong with what was typed instead.
pub type Location = Result<Square, EntryError>;

/// What was typed at the move prompt.
pub enum Entry<W> {
    Location(Location),
    Word(W),
}

#[derive(Debug, Error)]
pub enum EntryError {
    #[error("row and column must each be 1, 2 or 3")]
    Range,
    #[error("expected two numbers, a row and a column, such as 2 3")]
    Format,
}

/// What was typed at `Play again?`.
pub enum Answer<W> {
    Yes,
    No,
    Word(W),
}

impl<W: Copy> Entry<W> {
    /// `None` for an empty line.
    pub fn parse(line: &str, words: &Keywords<W>) -> Option<Self> {
        match plain(line).trim() {
            "" => None,
            text => {
                Some(word(text, words).map_or_else(|| Self::Location(square(text)), Self::Word))
            }
        }
    }
}

impl<W: Copy> Answer<W> {
    /// `None` for a line that is no answer.
    pub fn parse(line: &str, words: &Keywords<W>) -> Option<Self> {
        match plain(line).trim() {
            "y" | "yes" => Some(Self::Yes),
            "n" | "no" | "quit" => Some(Self::No),
            text => word(text, words).map(Self::Word),
        }
    }
}

fn word<W: Copy>(text: &str, words: &Keywords<W>) -> Option<W> {
    let (_, meaning) = words.iter().find(|(word, _)| *word == text)?;
    Some(*meaning)
}

/// The line in lower case, with ASCII for what other keyboards put on the same keys.
fn plain(line: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let ascii = |c| match c {
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET),
        '、' | '､' => Some(','),
        // The commas of Arabic, N'Ko, Myanmar, Mongolian and Manchu, and the Arabic semicolon.
        '\u{60c}' | '\u{7f8}' | '\u{104a}' | '\u{1802}' | '\u{1808}' | '\u{61b}' => Some(','),
        '【' | '「' => Some('['),
        '】' | '」' => Some(']'),
        '−' | 'ー' => Some('-'),
        // Pasted text brings characters of no width, which nobody can see to remove.
        '\u{200b}'..='\u{200d}' | '\u{2060}' => None,
        _ => ascii_digit(c).or(Some(c)),
    };
    let chars = line.chars().filter_map(ascii);
    chars.map(|c| c.to_ascii_lowercase()).collect()
}

fn square(text: &str) -> Location {
    let inside = |open, close| text.strip_prefix(open)?.strip_suffix(close);
    let text = inside('(', ')').or(inside('[', ']')).unwrap_or(text).trim();
    let (row, column) = text
        .split_once([',', ';'])
        .or_else(|| text.split_once(char::is_whitespace))
        .ok_or(EntryError::Format)?;
    let (row, column) = (index(row.trim())?, index(column.trim())?);
    let square = row.zip(column).and_then(|(r, c)| Square::new(r, c));
    square.ok_or(EntryError::Range)
}

/// Reads an integer counted from 1 as an index counted from 0: `None` if no index is that low
/// or that high.
fn index(text: &str) -> Result<Option<usize>, EntryError> {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(EntryError::Format);
    }
    Ok(text.parse().ok().and_then(|n: usize| n.checked_sub(1)))
}
