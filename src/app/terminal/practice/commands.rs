//! The words that can be typed in practice, at either prompt.

use crate::app::terminal::input::is_integer;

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
pub enum Which {
    Unsaid,
    Move(usize),
    /// What follows the word is no move's number.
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
        "why" | "why?" => Command::Why(Which::Unsaid),
        "retry" => Command::Retry(Which::Unsaid),
        "y" | "yes" | "n" | "no" => Command::YesOrNo,
        "quit" | "q" | "exit" => Command::Quit,
        _ => return with_number(text),
    };
    Some(command)
}

fn with_number(text: &str) -> Option<Command> {
    if let Some(rest) = text.strip_prefix("why") {
        return which(rest).map(Command::Why);
    }
    let rest = text.strip_prefix("retry")?;
    which(rest).map(Command::Retry)
}

/// Reads the rest of `why 5`, `why5` or `why move 5`. `None` for a longer word, such as `whyever`.
fn which(rest: &str) -> Option<Which> {
    let digits = rest
        .trim()
        .trim_start_matches("move")
        .trim_end_matches('?')
        .trim();
    if let Ok(number) = digits.parse() {
        Some(Which::Move(number))
    } else if is_integer(digits) || rest.starts_with(char::is_whitespace) {
        Some(Which::Unclear)
    } else {
        None
    }
}
