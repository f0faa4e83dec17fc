//! The words that can be typed in practice, at either prompt.

use crate::app::terminal::input::is_integer;
use crate::app::text::{NUMBERS, ORDINALS};

/// Words that people put around a move's number.
const FILLERS: [&str; 3] = ["the", "number", "no"];

pub enum Command {
    Help,
    Hint,
    Map,
    Undo,
    Rules,
    Board,
    Why(Which),
    Retry(Which),
    /// An answer to "Play again?", typed at the move prompt.
    YesOrNo,
    Quit,
}

/// Which move `why` or `retry` is about.
#[derive(Clone, Copy, PartialEq)]
pub enum Which {
    Unsaid,
    Move(usize),
    NegativeOrHuge,
    /// What follows the word is not one number.
    Unclear,
}

/// The text is trimmed and in lower case.
pub fn command(text: &str) -> Option<Command> {
    let command = match text {
        "help" | "?" => Command::Help,
        "hint" => Command::Hint,
        "map" => Command::Map,
        "undo" => Command::Undo,
        "rules" => Command::Rules,
        "board" => Command::Board,
        "y" | "yes" | "n" | "no" => Command::YesOrNo,
        "quit" | "q" | "exit" => Command::Quit,
        _ => return why_or_retry(text),
    };
    Some(command)
}

fn why_or_retry(text: &str) -> Option<Command> {
    if let Some(rest) = text.strip_prefix("why") {
        return which(rest).map(Command::Why);
    }
    let rest = text.strip_prefix("retry")?;
    which(rest).map(Command::Retry)
}

/// Reads the rest of `why?`, `why5`, `why #5.` or `why the fifth move`.
/// `None` for a longer word, such as `whyever`.
fn which(rest: &str) -> Option<Which> {
    if !rest.contains(char::is_alphanumeric) {
        return Some(Which::Unsaid);
    }
    let mut words = Vec::new();
    for word in rest.split(|c: char| !c.is_alphanumeric()) {
        let word = word.trim_start_matches("move");
        if !word.is_empty() && !FILLERS.contains(&word) {
            words.push(word);
        }
    }
    let which = match words[..] {
        [word] if is_integer(word) && rest.contains(&format!(" -{word}")) => Which::NegativeOrHuge,
        [word] => move_named(word),
        _ => Which::Unclear,
    };
    if which == Which::Unclear && rest.starts_with(char::is_alphanumeric) {
        return None;
    }
    Some(which)
}

/// Reads `5`, `5th`, `five` or `fifth`.
fn move_named(word: &str) -> Which {
    for index in 0..9 {
        if word == NUMBERS[index] || word == ORDINALS[index] {
            return Which::Move(index + 1);
        }
    }
    let digits = word.trim_end_matches(char::is_alphabetic);
    let ending = &word[digits.len()..];
    if !is_integer(digits) || !["", "st", "nd", "rd", "th"].contains(&ending) {
        return Which::Unclear;
    }
    match digits.parse() {
        Ok(number) => Which::Move(number),
        Err(_) => Which::NegativeOrHuge,
    }
}
