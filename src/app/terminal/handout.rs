//! The part of the dialogue that only the handout's game has.

use tic_tac_toe::{Grid, Mark};

use super::dialogue::Dialogue;
use super::input::{Answer, BadMove, Entry};
use super::messages;
use crate::app::failure::Failure;
use crate::app::options::Mode;
use crate::app::seats::Seats;

/// What a player does with their turn.
pub enum Reply {
    /// A row and a column, counted from 1. They may be out of range.
    Numbers(usize, usize),
    /// Two whole numbers, of which one is too far out of range for a `usize`.
    NegativeOrHuge,
    NotTwoNumbers,
    Quit,
}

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
            let text = match self.ask_entry(mark)? {
                Entry::Numbers(row, column) => return Ok(Reply::Numbers(row, column)),
                Entry::NegativeOrHuge => return Ok(Reply::NegativeOrHuge),
                Entry::Text(text) => text,
            };
            match text.as_str() {
                "" => {}
                "help" => self.say(messages::help(Mode::Handout))?,
                "hint" | "undo" => self.say(messages::needs_practice(&text))?,
                "quit" => return Ok(Reply::Quit),
                // Scripts count on any other word losing the turn, so this list cannot grow.
                _ => return Ok(Reply::NotTwoNumbers),
            }
        }
    }

    pub fn say_turn_lost(&mut self, mark: Mark, error: BadMove) -> Result<(), Failure> {
        let name = self.players.of(mark).name();
        self.say(format!("Error: {error}. {name} loses this turn."))
    }

    pub fn ask_play_again(&mut self) -> Result<bool, Failure> {
        loop {
            match self.ask_what_next()? {
                Answer::Yes => return Ok(true),
                Answer::No => return Ok(false),
                Answer::Text(_) => {}
            }
        }
    }
}
