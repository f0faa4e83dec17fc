//! The `Hint:` line, and the `Why:` lines of `--explain`. Scripts match on their words.

use tic_tac_toe::coach::{Hint, Reason, Threat, Why};
use tic_tac_toe::{Mark, Move, Square};

use super::messages::as_typed;
use crate::app::coach_text::one_of;

pub fn why_lines(facts: &[Why]) -> impl Iterator<Item = String> {
    facts.iter().map(|fact| format!("Why: {}", why(fact)))
}

pub fn hint(Hint { square, reason }: Hint, mover: Mark) -> String {
    let (at, other) = (as_typed(square), mover.other());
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

/// One sentence, of 75 characters at most.
fn why(why: &Why) -> String {
    let [who, other] = [why.player(), why.player().other()];
    let any = |squares: &[Square]| one_of(squares.iter().copied().map(as_typed));
    let any_threat = |threats: &[Threat]| one_of(threats.iter().map(|it| as_typed(it.square)));
    let at = |it: &Move| as_typed(it.square);
    match why {
        Why::Completes(it, line) => format!("{who} plays {} and completes {line}.", at(it)),
        Why::Blocks(it, line) => {
            let at = at(it);
            format!("{who} must block {line} at {at}, or {other} wins there.")
        }
        Why::Threatens(it, threat) => {
            let (at, win) = (at(it), as_typed(threat.square));
            format!("{who} plays {at} and threatens to win at {win}.")
        }
        Why::Forks(it, threats) => {
            let (at, wins) = (at(it), any_threat(threats));
            format!("{who} plays {at} and can then win at {wins}: {other} can block only one.")
        }
        Why::Prepares(it) => format!("After {who} plays {}, no move can save {other}.", at(it)),
        Why::Tries(it) => format!("Suppose {who} tries {}.", at(it)),
        Why::HasFork(_, threats) => {
            let wins = any_threat(threats);
            format!("{who} can win at {wins}, and {other} can block only one.")
        }
        Why::CouldFork(it, threats) => {
            let (at, wins) = (at(it), any_threat(threats));
            format!("{who} could fork by playing {at}, and then win at {wins}.")
        }
        Why::LeavesNoFork(it) => format!("So after {}, {other} has no fork to play.", at(it)),
        Why::WouldLose(_, squares) if squares.is_empty() => {
            format!("No move loses here: every one keeps the draw for {who}.")
        }
        Why::WouldLose(_, squares) => {
            let at = any(squares);
            format!("{other} can force a win if {who} plays {at} instead.")
        }
        Why::Traps(it, squares) => {
            let (at, answers) = (at(it), any(squares));
            format!("{at} sets a trap: {who} can win if {other} plays {answers}.")
        }
        Why::Fills(it) => {
            let at = at(it);
            format!("No move loses here: {at} is the last one, and the game is a draw.")
        }
        Why::Loses(it) => format!("If {who} plays {}, {other} can win like this.", at(it)),
        Why::HadWin(_) => format!("Here is how {who} could have won."),
    }
}
