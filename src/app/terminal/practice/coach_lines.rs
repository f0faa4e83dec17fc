//! The `Hint:`, `Why:`, `Review:` and `Missed:` lines. Scripts match on them, so their words must
//! not change. New teaching goes into the [pages](crate::app::coach).

use tic_tac_toe::coach::{self, Hint, Lesson, Miss, Mistake, Reason, Threat, Why};
use tic_tac_toe::{Game, Mark, Prospect, Solver, Square};

use crate::app::series::Series;
use crate::app::terminal::messages::as_typed;
use crate::app::terminal::players::Players;
use crate::app::text::one_of;

const NO_MISTAKES: &str = "Review: no mistakes.";

pub fn hint_line(hint: Hint, mover: Mark) -> String {
    let other = mover.other();
    let reason = match hint.reason {
        Reason::Wins => "wins the game",
        Reason::Lost => "holds out as long as any move, but against best play the game is lost",
        Reason::Blocks => &format!("blocks a win for {other}"),
        Reason::Forks => "makes two threats at once, and only one can be stopped",
        Reason::ForcesWin => &format!("forces a win, whatever {other} does"),
        Reason::StopsFork => &format!("stops a fork: {other} would win by threatening twice"),
        Reason::KeepsDraw => "keeps the draw",
    };
    format!("Hint: {} {reason}.", as_typed(hint.square))
}

pub fn why_lines(facts: &[Why]) -> Vec<String> {
    let mut lines = Vec::new();
    for fact in facts {
        lines.push(format!("Why: {}", sentence(fact)));
    }
    lines
}

/// A line for each mistake.
pub fn brief_review(solver: &mut Solver, game: &Game, players: &Players) -> Vec<String> {
    let mut lines = Vec::new();
    for mistake in coach::review(solver, game) {
        lines.push(review_line(mistake, players));
    }
    if lines.is_empty() {
        lines.push(NO_MISTAKES.to_owned());
    }
    lines
}

/// Move by move, each mistake with its reasons and each miss. Then the offer to retry.
pub fn explained_review(solver: &mut Solver, series: &Series, players: &Players) -> Vec<String> {
    let lessons = series.lessons(solver);
    let losing_move = series.losing_move(&lessons);
    let Some(first) = lessons.first() else {
        return vec![NO_MISTAKES.to_owned()];
    };
    let mut lines = Vec::new();
    for lesson in &lessons {
        if let Some(mistake) = lesson.mistake {
            lines.push(review_line(mistake, players));
            lines.extend(why_lines(&lesson.why));
            // Those lines showed only the win that was thrown away.
            if mistake.thrown_away == Prospect::Win && Some(lesson.number) == losing_move {
                let facts = coach::explain_loss(solver, &lesson.before, lesson.played);
                lines.extend(why_lines(&facts));
            }
        }
        if let Some(miss) = lesson.miss {
            lines.push(missed_line(miss, lesson, players));
        }
    }
    lines.push(format!(
        "Type retry to go back and try move {} again.",
        first.number
    ));
    lines
}

fn review_line(mistake: Mistake, players: &Players) -> String {
    let number = mistake.number;
    let player = players.of(mistake.played.mark);
    let played = as_typed(mistake.played.square);
    let better = as_typed(mistake.better);
    let lost = match mistake.thrown_away {
        Prospect::Win => "a win",
        Prospect::Draw | Prospect::Loss => "a draw",
    };
    format!(
        "Review: move {number}, {player} played {played} and threw away {lost}; \
         {better} would have kept it."
    )
}

fn missed_line(miss: Miss, lesson: &Lesson, players: &Players) -> String {
    let player = players.of(lesson.played.mark);
    let what = match miss {
        Miss::Win(win) => format!("had a win at {} with {}", as_typed(win.square), win.line),
        Miss::Block(threat) => {
            format!(
                "did not block {} at {}",
                threat.line,
                as_typed(threat.square)
            )
        }
    };
    format!("Missed: move {}, {player} {what}.", lesson.number)
}

/// It has 75 characters at most.
fn sentence(fact: &Why) -> String {
    let who = fact.player();
    let other = who.other();
    match fact {
        Why::Completes(played, line) => {
            let at = as_typed(played.square);
            format!("{who} plays {at} and completes {line}.")
        }
        Why::Blocks(played, line) => {
            let at = as_typed(played.square);
            format!("{who} must block {line} at {at}, or {other} wins there.")
        }
        Why::Threatens(played, threat) => {
            let at = as_typed(played.square);
            let win = as_typed(threat.square);
            format!("{who} plays {at} and threatens to win at {win}.")
        }
        Why::Forks(played, threats) => {
            let at = as_typed(played.square);
            let wins = any_threat(threats);
            format!("{who} plays {at} and can then win at {wins}: {other} can block only one.")
        }
        Why::Prepares(played) => {
            let at = as_typed(played.square);
            format!("After {who} plays {at}, no move can save {other}.")
        }
        Why::Tries(played) => format!("Suppose {who} tries {}.", as_typed(played.square)),
        Why::HasFork(_, threats) => {
            let wins = any_threat(threats);
            format!("{who} can win at {wins}, and {other} can block only one.")
        }
        Why::CouldFork(fork, threats) => {
            let at = as_typed(fork.square);
            let wins = any_threat(threats);
            format!("{who} could fork by playing {at}, and then win at {wins}.")
        }
        Why::LeavesNoFork(played) => {
            let at = as_typed(played.square);
            format!("So after {at}, {other} has no fork to play.")
        }
        Why::WouldLose(_, squares) if squares.is_empty() => {
            format!("No move loses here: every one keeps the draw for {who}.")
        }
        Why::WouldLose(_, squares) => {
            let at = any_square(squares);
            format!("{other} can force a win if {who} plays {at} instead.")
        }
        Why::Traps(played, squares) => {
            let at = as_typed(played.square);
            let answers = any_square(squares);
            format!("{at} sets a trap: {who} can win if {other} plays {answers}.")
        }
        Why::Fills(played) => {
            let at = as_typed(played.square);
            format!("No move loses here: {at} is the last one, and the game is a draw.")
        }
        Why::Loses(played) => {
            let at = as_typed(played.square);
            format!("If {who} plays {at}, {other} can win like this.")
        }
        Why::HadWin(_) => format!("Here is how {who} could have won."),
    }
}

fn any_square(squares: &[Square]) -> String {
    let typed: Vec<String> = squares.iter().map(|&square| as_typed(square)).collect();
    one_of(&typed)
}

fn any_threat(threats: &[Threat]) -> String {
    let squares: Vec<Square> = threats.iter().map(|threat| threat.square).collect();
    any_square(&squares)
}
