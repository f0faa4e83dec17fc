//! What the window's coach says. It calls boxes and lines by their numerals.

use tic_tac_toe::coach::{Lesson, Miss};
use tic_tac_toe::{Line, Mark, Move, Prospect};

use super::messages::{letter, numeral};
use crate::app::coach_text::{NOTHING_TO_RETRY, NOTHING_TO_UNDO, Wording};

pub const WORDING: Wording = Wording {
    mark: |mark| letter(mark).to_string(),
    square: numeral,
    line,
};

pub const PRACTICE: &str = "Practice";
pub const TOOLS: [&str; 4] = [
    "Hint shows a best move, and why.",
    "Map shows which boxes win, draw or lose.",
    "Undo takes a move back.",
    "Retry, after a game, goes back to the first mistake.",
];
pub const REVIEW: &str = "Review";
pub const RETRY_LATER: &str = "Retry is for when the game is over. Undo takes a move back now.";
pub const BEST: &str = "Best";
pub const PLAYED: &str = "Played";

pub fn prospect(prospect: Prospect) -> &'static str {
    match prospect {
        Prospect::Win => "Win",
        Prospect::Draw => "Draw",
        Prospect::Loss => "Loss",
    }
}

pub fn map_key(mover: Mark) -> String {
    format!("Map: what {} gets if both play their best.", letter(mover))
}

/// A sentence for each lesson, then what can be done about them.
pub fn review(lessons: &[Lesson]) -> Vec<String> {
    let Some(Lesson { number, .. }) = lessons.first() else {
        return vec!["No mistakes.".to_owned()];
    };
    let offer = format!("Press Why to see each one, or Retry to play move {number} again.");
    lessons.iter().map(lesson).chain([offer]).collect()
}

pub fn lesson(lesson: &Lesson) -> String {
    let Move { mark, square } = lesson.played;
    let what = match (lesson.miss, lesson.mistake.map(|it| it.thrown_away)) {
        (Some(Miss::Win(it)), _) => &format!("missed a win at {}", numeral(it.square)),
        (Some(Miss::Block(it)), _) => &format!("missed a block at {}", numeral(it.square)),
        (None, Some(Prospect::Win)) => "threw away a win",
        (None, _) => "threw away a draw",
    };
    let (number, who, at) = (lesson.number, letter(mark), numeral(square));
    format!("Move {number}: {who} played {at} and {what}.")
}

/// What the better move would have done.
pub fn better(lesson: &Lesson) -> Option<String> {
    let (square, what) = match (lesson.miss, lesson.mistake) {
        (Some(Miss::Win(it)), _) => (it.square, format!("completed {}", line(it.line))),
        (Some(Miss::Block(it)), _) => (it.square, format!("blocked {}", line(it.line))),
        (None, mistake) => (mistake?.better, "kept it".to_owned()),
    };
    Some(format!("Playing {} would have {what}.", numeral(square)))
}

pub fn taken_back(moves: &[Move]) -> String {
    let name = |it: &Move| format!("{} at {}", letter(it.mark), numeral(it.square));
    match moves.iter().map(name).collect::<Vec<_>>().as_slice() {
        [] => NOTHING_TO_UNDO.to_owned(),
        names => format!("Took back {}.", names.join(" and ")),
    }
}

pub fn retried(lesson: Option<&Lesson>) -> String {
    match lesson {
        Some(lesson) => WORDING.retried(lesson, letter(lesson.played.mark)),
        None => NOTHING_TO_RETRY.to_owned(),
    }
}

/// Such as `the line 1-5-9`.
fn line(line: Line) -> String {
    format!("the line {}", line.squares().map(numeral).join("-"))
}
