//! What the coach calls players, squares and moves.

use tic_tac_toe::coach::{Lesson, Place};
use tic_tac_toe::{Mark, Square};

use crate::app::text::{capital, one_of};

pub enum Name {
    You,
    Computer,
    /// It is written as it was given, even at the start of a sentence.
    Given(String),
}

/// What a front end calls things.
pub struct Names {
    pub x: Name,
    pub o: Name,
    pub square: fn(Square) -> String,
    /// Names the move that has this number, in lower case.
    pub turn: fn(usize) -> String,
    /// What to do to retry the move that has this number.
    pub retry: fn(usize) -> String,
    /// What to do to take a move back.
    pub undo: &'static str,
    /// What to do to see a page, in lower case.
    pub why: &'static str,
    /// Whether the learner also reads `Hint:` and `Review:` lines, which may name another square.
    pub has_lines: bool,
    /// Whether a story's letters are drawn on the grid, so that a sentence can point to one.
    pub has_picture: bool,
}

impl Names {
    /// The player, in the middle of a sentence.
    pub fn who(&self, mark: Mark) -> &str {
        match self.name(mark) {
            Name::You => "you",
            Name::Computer => "the computer",
            Name::Given(name) => name,
        }
    }

    /// The player, at the start of a sentence.
    pub fn subject(&self, mark: Mark) -> String {
        match self.name(mark) {
            Name::Given(name) => name.clone(),
            Name::You | Name::Computer => capital(self.who(mark)),
        }
    }

    /// The ending of the player's verbs: "you win", but "Ann wins".
    pub fn verb_ending(&self, mark: Mark) -> &str {
        match self.name(mark) {
            Name::You => "",
            Name::Computer | Name::Given(_) => "s",
        }
    }

    /// Such as `1 3`.
    pub fn at(&self, square: Square) -> String {
        (self.square)(square)
    }

    /// Such as `1 3 or 3 1`.
    pub fn at_one_of(&self, squares: &[Square]) -> String {
        let names: Vec<String> = squares.iter().map(|&square| self.at(square)).collect();
        one_of(&names)
    }

    /// Such as `a corner (1 3)`.
    pub fn place(&self, square: Square) -> String {
        let place = match Place::of(square) {
            Place::Centre => "the centre",
            Place::Corner => "a corner",
            Place::Side => "a side",
        };
        format!("{place} ({})", self.at(square))
    }

    /// What a story is called, at the start of a sentence.
    pub fn letters(&self) -> &str {
        if self.has_picture {
            "The letters"
        } else {
            "These moves"
        }
    }

    /// Says where a retry has gone back to. `player` made the lesson's move.
    pub fn retried(&self, lesson: &Lesson, player: &str) -> String {
        let turn = (self.turn)(lesson.number);
        let at = self.at(lesson.played.square);
        format!("Back to just before {turn}, where {player} played {at}.")
    }

    fn name(&self, mark: Mark) -> &Name {
        match mark {
            Mark::X => &self.x,
            Mark::O => &self.o,
        }
    }
}
