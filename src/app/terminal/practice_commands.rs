//! The words that can be typed in practice, at either prompt.

use super::input::number;

pub enum Command {
    Help,
    Hint,
    Map,
    Undo,
    Rules,
    Board,
    /// With a move's number, if one was given.
    Why(Option<usize>),
    Retry(Option<usize>),
    /// An answer to "Play again?", typed at the move prompt.
    YesOrNo,
    Quit,
}

/// The text is trimmed and in lower case.
pub fn command(text: &str) -> Option<Command> {
    Some(match text {
        "help" | "?" => Command::Help,
        "hint" => Command::Hint,
        "map" => Command::Map,
        "undo" => Command::Undo,
        "rules" => Command::Rules,
        "board" => Command::Board,
        "why" | "why?" => Command::Why(None),
        "retry" => Command::Retry(None),
        "y" | "yes" | "n" | "no" => Command::YesOrNo,
        "quit" | "q" | "exit" => Command::Quit,
        _ if text.starts_with("why") => Command::Why(Some(move_after("why", text)?)),
        _ => Command::Retry(Some(move_after("retry", text)?)),
    })
}

/// The 5 of `why 5`, `why5` or `why move 5`. Other words after `why` give 0, which is no move.
fn move_after(word: &str, text: &str) -> Option<usize> {
    let rest = text.strip_prefix(word)?;
    let digits = rest.trim().trim_start_matches("move").trim_end_matches('?');
    number(digits.trim()).or(rest.starts_with(char::is_whitespace).then_some(0))
}
