//! The coach's hints and reasons as sentences that a child can read.

use std::fmt::Display;

use tic_tac_toe::coach::{Hint, Lesson, Reason, Threat, Why};
use tic_tac_toe::{Line, Mark, Move, Square};

pub const NOTHING_TO_UNDO: &str = "There is nothing to take back.";
pub const NOTHING_TO_RETRY: &str = "There is nothing to retry: you made no mistake.";

/// What a front end calls things.
pub struct Wording {
    pub mark: fn(Mark) -> String,
    pub square: fn(Square) -> String,
    pub line: fn(Line) -> String,
}

impl Wording {
    /// Scripts match on this, so its words are an interface.
    pub fn hint(&self, Hint { square, reason }: Hint, mover: Mark) -> String {
        let (at, other) = ((self.square)(square), (self.mark)(mover.other()));
        let reason = match reason {
            Reason::Wins => "wins the game",
            Reason::Lost => "holds out as long as any move, but against best play the game is lost",
            Reason::Blocks => &format!("blocks a win for {other}"),
            Reason::Forks => "makes two threats at once, and only one can be stopped",
            Reason::ForcesWin => &format!("forces a win, whatever {other} does"),
            Reason::StopsFork => &format!("stops a fork: {other} would win by threatening twice"),
            Reason::KeepsDraw => "keeps the draw",
        };
        format!("Hint: {at} {reason}.")
    }

    /// One sentence, of 75 characters at most with the terminal's names.
    pub fn why(&self, why: &Why) -> String {
        let [who, other] = [why.player(), why.player().other()].map(self.mark);
        let at = |played: &Move| (self.square)(played.square);
        match why {
            Why::Completes(played, line) => {
                let (at, line) = (at(played), (self.line)(*line));
                format!("{who} plays {at} and completes {line}.")
            }
            Why::Blocks(played, line) => {
                let (at, line) = (at(played), (self.line)(*line));
                format!("{who} must block {line} at {at}, or {other} wins there.")
            }
            Why::Threatens(played, threat) => {
                let (at, win) = (at(played), (self.square)(threat.square));
                format!("{who} plays {at} and threatens to win at {win}.")
            }
            Why::Forks(played, threats) => {
                let (at, wins) = (at(played), self.any_threat(threats));
                format!("{who} plays {at} and can then win at {wins}: {other} can block only one.")
            }
            Why::Prepares(played) => {
                format!(
                    "After {who} plays {}, no move can save {other}.",
                    at(played)
                )
            }
            Why::Tries(played) => format!("Suppose {who} tries {}.", at(played)),
            Why::HasFork(_, threats) => {
                let wins = self.any_threat(threats);
                format!("{who} can win at {wins}, and {other} can block only one.")
            }
            Why::CouldFork(played, threats) => {
                let (at, wins) = (at(played), self.any_threat(threats));
                format!("{who} could fork by playing {at}, and then win at {wins}.")
            }
            Why::LeavesNoFork(played) => {
                format!("So after {}, {other} has no fork to play.", at(played))
            }
            Why::WouldLose(_, squares) if squares.is_empty() => {
                format!("No move loses here: every one keeps the draw for {who}.")
            }
            Why::WouldLose(_, squares) => {
                format!(
                    "{other} can force a win if {who} plays {} instead.",
                    self.any(squares)
                )
            }
            Why::Traps(played, squares) => {
                let (at, answers) = (at(played), self.any(squares));
                format!("{at} sets a trap: {who} can win if {other} plays {answers}.")
            }
            Why::Fills(played) => {
                format!(
                    "No move loses here: {} is the last one, and the game is a draw.",
                    at(played)
                )
            }
            Why::Loses(played) => {
                format!("If {who} plays {}, {other} can win like this.", at(played))
            }
            Why::HadWin(_) => format!("Here is how {who} could have won."),
        }
    }

    /// Says where a retry has gone back to. `player` made the lesson's move.
    pub fn retried(&self, lesson: &Lesson, player: impl Display) -> String {
        let (number, at) = (lesson.number, (self.square)(lesson.played.square));
        format!("Back to just before move {number}, where {player} played {at}.")
    }

    fn any_threat(&self, threats: &[Threat]) -> String {
        self.any(&threats.iter().map(|it| it.square).collect::<Vec<_>>())
    }

    /// Such as `1, 2 or 3`.
    fn any(&self, squares: &[Square]) -> String {
        let names: Vec<_> = squares.iter().copied().map(self.square).collect();
        match &names[..] {
            [rest @ .., last] if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
            _ => names.concat(),
        }
    }
}
