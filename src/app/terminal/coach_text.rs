//! What the coach says in the terminal. Scripts match on these lines, so they must not change.

use tic_tac_toe::coach::{Lesson, Miss, Mistake, Why, explain_loss};
use tic_tac_toe::{Mark, Move, Prospect, Solver};

use super::messages::as_typed;
use super::players::Players;
use super::reasons::why_lines;
use crate::app::coach_text::{Name, Names, one_of};
use crate::app::series::Series;

const NO_LESSONS: &str =
    "There is no lesson: you made no mistake. Type y to play again, or n to stop.";
pub const GAME_IS_OVER: &str =
    "The game is over. Type why for a lesson, undo to go back, or y to play again.";
pub const GAME_GOES_ON: &str =
    "That is for after the game. Type a move such as 2 3, or why, undo or quit.";
const NO_MISTAKES: &str = "Review: no mistakes.";

/// `computer` is the computer's mark, if it plays.
pub fn names(players: &Players, computer: Option<Mark>) -> Names {
    let name = |mark| match players.of(mark) {
        _ if computer == Some(mark) => Name::Computer,
        player if computer.is_some() && player.name() == player.seat() => Name::You,
        player if players.x.name() == players.o.name() => Name::Given(player.to_string()),
        player => Name::Given(player.name().to_owned()),
    };
    Names {
        players: [Mark::X, Mark::O].map(name),
        square: as_typed,
        turn: |number| format!("move {number}"),
        retry: |number| format!("Type retry {number}"),
        undo: "Type undo",
    }
}

/// Answers `why` or `retry`, the `word`, for a move that is not among the lessons.
pub fn no_such_lesson(word: &str, lessons: &[Lesson]) -> String {
    if lessons.is_empty() {
        return NO_LESSONS.to_owned();
    }
    let numbers = one_of(lessons.iter().map(|it| it.number.to_string()));
    format!("That move has no lesson. Type {word} and then {numbers}.")
}

/// A line for each mistake.
pub fn review(mistakes: &[Mistake], players: &Players) -> String {
    if mistakes.is_empty() {
        return NO_MISTAKES.to_owned();
    }
    let lines = mistakes.iter().map(|&it| mistake(it, players));
    lines.collect::<Vec<_>>().join("\n")
}

/// Move by move, each mistake with its reasons and each miss. Then the offer to retry.
pub fn explained_review(solver: &mut Solver, series: &Series, players: &Players) -> String {
    let lessons = series.lessons(solver);
    let losing = series.losing_move(&lessons);
    let Some(first) = lessons.first() else {
        return NO_MISTAKES.to_owned();
    };
    let mut lines = Vec::new();
    for lesson in &lessons {
        lines.extend(lesson.mistake.map(|it| mistake(it, players)));
        lines.extend(why_lines(&lesson.why));
        // Those lines showed only the win that was thrown away.
        if Some(lesson.number) == losing && matches!(lesson.why[..], [Why::HadWin(_), ..]) {
            let facts = explain_loss(solver, &lesson.before, lesson.played);
            lines.extend(why_lines(&facts));
        }
        lines.extend(lesson.miss.map(|it| miss(it, lesson, players)));
    }
    let offer = format!("Type retry to go back and try move {} again.", first.number);
    lines.push(offer);
    lines.join("\n")
}

pub fn taken_back(moves: &[Move], players: &Players) -> String {
    let name = |it: &Move| format!("{} by {}", as_typed(it.square), players.of(it.mark));
    let moves: Vec<_> = moves.iter().map(name).collect();
    format!("Took back {}.", moves.join(" and "))
}

fn mistake(mistake: Mistake, players: &Players) -> String {
    let (number, player) = (mistake.number, players.of(mistake.played.mark));
    let [played, better] = [mistake.played.square, mistake.better].map(as_typed);
    let lost = match mistake.thrown_away {
        Prospect::Win => "a win",
        Prospect::Draw | Prospect::Loss => "a draw",
    };
    format!(
        "Review: move {number}, {player} played {played} and threw away {lost}; \
         {better} would have kept it."
    )
}

fn miss(miss: Miss, lesson: &Lesson, players: &Players) -> String {
    let (number, player) = (lesson.number, players.of(lesson.played.mark));
    let what = match miss {
        Miss::Win(it) => format!("had a win at {} with {}", as_typed(it.square), it.line),
        Miss::Block(it) => format!("did not block {} at {}", it.line, as_typed(it.square)),
    };
    format!("Missed: move {number}, {player} {what}.")
}
