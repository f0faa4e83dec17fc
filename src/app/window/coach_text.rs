//! What the coach says in the window. Boxes have numerals, so moves are counted in words.

use tic_tac_toe::{Mark, Move};

use super::messages::{letter, numeral};
use crate::app::coach_page::Page;
use crate::app::coach_text::{NOTHING_TO_UNDO, Name, Names};

pub const IDLE: &str = "Five rules that never lose";
pub const RETRY_LATER: &str = "Retry is for when the game is over. Undo takes a move back now.";
pub const MAP_HIDES_STORY: &str = "Turn the map off to see the moves played out.";

/// `computer` is the computer's mark, if it plays.
pub fn names(computer: Option<Mark>) -> Names {
    const TURNS: [&str; 9] = [
        "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth",
    ];
    Names {
        players: [Mark::X, Mark::O].map(|mark| match computer {
            None => Name::Given(letter(mark)),
            Some(its) if its == mark => Name::Computer,
            Some(_) => Name::You,
        }),
        square: |square| format!("box {}", numeral(square)),
        turn: |number| format!("the {} move", TURNS.get(number - 1).unwrap_or(&"last")),
        retry: |_| "Press Retry".to_owned(),
        undo: "Press Undo",
    }
}

pub fn map_key(mover: Mark) -> String {
    format!("Map: what {} gets if both play their best.", letter(mover))
}

/// A sentence for each lesson, then what can be done about them.
pub fn review(pages: &[Page]) -> Vec<String> {
    let offer = match pages {
        [] => "No mistakes.",
        _ => "Press Why to see each lesson, or Retry to go back to the earliest.",
    };
    let headings = pages.iter().map(|page| page.heading.clone());
    headings.chain([offer.to_owned()]).collect()
}

pub fn taken_back(moves: &[Move]) -> String {
    let name = |it: &Move| format!("{} at {}", letter(it.mark), numeral(it.square));
    match moves.iter().map(name).collect::<Vec<_>>().as_slice() {
        [] => NOTHING_TO_UNDO.to_owned(),
        names => format!("Took back {}.", names.join(" and ")),
    }
}
