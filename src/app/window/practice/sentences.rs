//! What the coach says in the window. Boxes have numerals, so moves are counted in words.

use tic_tac_toe::{Mark, Move};

use crate::app::coach::{NOTHING_TO_UNDO, Name, Names};
use crate::app::text::ORDINALS;
use crate::app::window::messages::{letter, numeral};

pub const IDLE: &str = "Five rules that never lose";
pub const REVIEW: &str = "Review";
pub const NO_MISTAKES: &str = "No mistakes.";
pub const OFFER_LESSONS: &str =
    "Press Why to see each lesson, or Retry to go back to the earliest.";
pub const RETRY_LATER: &str = "Retry is for when the game is over. Undo takes a move back now.";
pub const MAP_HIDES_STORY: &str = "Turn the map off to see the moves played out.";

/// `computer` is the computer's mark, if it plays.
pub fn names(computer: Option<Mark>) -> Names {
    Names {
        x: name(Mark::X, computer),
        o: name(Mark::O, computer),
        square: |square| format!("box {}", numeral(square)),
        turn,
        retry: |_| "Press Retry".to_owned(),
        undo: "Press Undo",
        why: "press H",
        has_lines: false,
        has_picture: true,
    }
}

fn name(mark: Mark, computer: Option<Mark>) -> Name {
    if computer.is_none() {
        Name::Given(letter(mark))
    } else if computer == Some(mark) {
        Name::Computer
    } else {
        Name::You
    }
}

fn turn(number: usize) -> String {
    let ordinal = ORDINALS.get(number - 1).unwrap_or(&"last");
    format!("the {ordinal} move")
}

pub fn map_key(mover: Mark) -> String {
    format!("Map: what {} gets if both play their best.", letter(mover))
}

pub fn taken_back(moves: &[Move]) -> String {
    if moves.is_empty() {
        return NOTHING_TO_UNDO.to_owned();
    }
    let mut parts = Vec::new();
    for played in moves {
        parts.push(format!(
            "{} at {}",
            letter(played.mark),
            numeral(played.square)
        ));
    }
    format!("Took back {}.", parts.join(" and "))
}
