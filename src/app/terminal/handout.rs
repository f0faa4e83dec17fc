//! The part of the dialogue that only the handout's game has.

use tic_tac_toe::{Grid, Mark};

use super::dialogue::Dialogue;
use super::input::{Answer, BadMove, Entry, Keywords};
use super::messages;
use crate::app::failure::Failure;
use crate::app::options::Mode;
use crate::app::seats::Seats;

/// What a player does with their turn.
pub enum Reply {
    /// A row and a column, counted from 1. They may be out of range.
    Numbers(usize, usize),
    NotTwoNumbers,
    Quit,
}

#[derive(Clone, Copy)]
enum Word {
    Help,
    Hint,
    Undo,
    Quit,
}

/// Any other word loses the turn. Scripts count on that, so this list cannot grow.
const KEYWORDS: &Keywords<Word> = &[
    ("help", Word::Help),
    ("hint", Word::Hint),
    ("undo", Word::Undo),
    ("quit", Word::Quit),
];

impl Dialogue {
    /// Asks the person, or the computer, whose turn it is.
    pub fn ask_move(
        &mut self,
        mark: Mark,
        seats: &mut Seats,
        grid: &Grid,
    ) -> Result<Reply, Failure> {
        if let Some(square) = seats.computer_choice(grid, mark) {
            self.say_computer_move(mark, square)?;
            return Ok(Reply::Numbers(square.row() + 1, square.column() + 1));
        }
        loop {
            match self.ask_entry(mark, KEYWORDS)? {
                Entry::Numbers(row, column) => return Ok(Reply::Numbers(row, column)),
                Entry::NotTwoNumbers => return Ok(Reply::NotTwoNumbers),
                Entry::Word(Word::Quit) => return Ok(Reply::Quit),
                Entry::Word(Word::Help) => self.say(messages::help(Mode::Handout))?,
                Entry::Word(Word::Hint) => self.say(messages::needs_practice("hint"))?,
                Entry::Word(Word::Undo) => self.say(messages::needs_practice("undo"))?,
            }
        }
    }

    pub fn say_turn_lost(&mut self, mark: Mark, error: BadMove) -> Result<(), Failure> {
        let name = self.players().of(mark).name();
        self.say(format!("Error: {error}. {name} loses this turn."))
    }

    pub fn ask_play_again(&mut self) -> Result<bool, Failure> {
        Ok(matches!(self.ask_what_next::<()>(&[])?, Answer::Yes))
    }
}
