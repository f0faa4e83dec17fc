//! The coach's lines. Scripts match on them, so their wording is an interface.

use tic_tac_toe::coach::{Lesson, Miss, Mistake, Why};
use tic_tac_toe::{Move, Prospect, Square};

use super::players::Players;
use crate::app::coach_text::Wording;

pub const WORDING: Wording = Wording {
    mark: |mark| mark.to_string(),
    square: as_typed,
    line: |line| line.to_string(),
};

const NO_MISTAKES: &str = "Review: no mistakes.";

pub fn reasons(facts: &[Why]) -> impl Iterator<Item = String> {
    facts.iter().map(|why| format!("Why: {}", WORDING.why(why)))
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
pub fn explained_review(lessons: &[Lesson], players: &Players) -> String {
    let Some(first) = lessons.first() else {
        return NO_MISTAKES.to_owned();
    };
    let mut lines = Vec::new();
    for lesson in lessons {
        lines.extend(lesson.mistake.map(|it| mistake(it, players)));
        lines.extend(reasons(&lesson.why));
        lines.extend(lesson.miss.map(|it| miss(it, lesson, players)));
    }
    let number = first.number;
    lines.push(format!(
        "Type retry to go back and try move {number} again."
    ));
    lines.join("\n")
}

pub fn retried(lesson: &Lesson, players: &Players) -> String {
    WORDING.retried(lesson, players.of(lesson.played.mark))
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

fn as_typed(square: Square) -> String {
    format!("{} {}", square.row() + 1, square.column() + 1)
}
