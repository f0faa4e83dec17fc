//! Reads the game's output: what kind each line is, and which lines are a student's own prints.

/// A kind of line in the dialogue.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    NamePrompts,
    MovePrompts,
    Errors,
    GridRows,
    Wins,
    Draws,
    Scores,
    PlayAgainPrompts,
}

impl Kind {
    /// What a report calls these lines.
    pub fn in_words(self) -> &'static str {
        match self {
            Self::NamePrompts => "ask for a name",
            Self::MovePrompts => "ask for a move",
            Self::Errors => "report an error",
            Self::GridRows => "show a row of the grid",
            Self::Wins => "tell of a win",
            Self::Draws => "tell of a draw",
            Self::Scores => "give the score",
            Self::PlayAgainPrompts => "ask to play again",
        }
    }
}

pub const PROMPTS: [Kind; 3] = [Kind::NamePrompts, Kind::MovePrompts, Kind::PlayAgainPrompts];

const NAME_PROMPT: &str = "enter your name: ";

pub fn is_one_of(kinds: &[Kind], line: &str) -> bool {
    kind_of(line).is_some_and(|kind| kinds.contains(&kind))
}

pub fn kind_of(line: &str) -> Option<Kind> {
    if line.contains(NAME_PROMPT) {
        Some(Kind::NamePrompts)
    } else if line.contains("enter row and column") {
        Some(Kind::MovePrompts)
    } else if line.starts_with("Error") {
        Some(Kind::Errors)
    } else if line.ends_with('|') {
        Some(Kind::GridRows)
    } else if line.contains(" won the game") {
        Some(Kind::Wins)
    } else if line.contains("is a draw") {
        Some(Kind::Draws)
    } else if line.starts_with("Score") {
        Some(Kind::Scores)
    } else if line.starts_with("Play again?") {
        Some(Kind::PlayAgainPrompts)
    } else {
        None
    }
}

/// Gives the dialogue, and what `println!` added to it. `first_entry` is the first line typed.
///
/// The game sends its first prompt, and holds the rest back while it has input to read. `println!`
/// does not wait, so its lines all come between that prompt and the echo of the answer.
pub fn part_from_prints(stdout: &str, first_entry: &str) -> (String, String) {
    let Some((before, after)) = stdout.split_once(NAME_PROMPT) else {
        return (stdout.to_owned(), String::new());
    };
    let echo = match after.find(NAME_PROMPT) {
        Some(second_prompt) => after[..second_prompt].rfind(&format!("{first_entry}\n")),
        None => None,
    };
    // With no echo, the rest of the dialogue was never sent.
    let (prints, rest) = after.split_at(echo.unwrap_or(after.len()));
    (format!("{before}{NAME_PROMPT}{rest}"), prints.to_owned())
}
