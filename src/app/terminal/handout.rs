//! The part of the dialogue that only the handout's game has.

use std::fmt::Display;

use tic_tac_toe::{Grid, Mark};

use super::dialogue::Dialogue;
use super::input::{Answer, Entry, Keywords, Location};
use super::messages;
use crate::app::failure::Failure;
use crate::app::options::Mode;
use crate::app::seats::Seats;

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
    /// Where the player, a person or the computer, wants to move. `None` if they quit.
    pub fn ask_location(
        &mut self,
        mark: Mark,
        seats: &mut Seats,
        grid: &Grid,
    ) -> Result<Option<Location>, Failure> {
        if let Some(square) = seats.computer_choice(grid, mark) {
            self.say_computer_move(mark, square)?;
            return Ok(Some(Ok(square)));
        }
        loop {
            match self.ask_entry(mark, KEYWORDS)? {
                Entry::Location(location) => return Ok(Some(location)),
                Entry::Word(Word::Quit) => return Ok(None),
                Entry::Word(Word::Help) => self.say(messages::help(Mode::Handout))?,
                Entry::Word(Word::Hint) => self.say(messages::needs_practice("hint"))?,
                Entry::Word(Word::Undo) => self.say(messages::needs_practice("undo"))?,
            }
        }
    }

    pub fn say_turn_lost(&mut self, mark: Mark, error: impl Display) -> Result<(), Failure> {
        let name = self.players().of(mark).name();
        self.say(format!("Error: {error}. {name} loses this turn."))
    }

    pub fn ask_play_again(&mut self) -> Result<bool, Failure> {
        Ok(matches!(self.ask_what_next::<()>(&[])?, Answer::Yes))
    }
}
