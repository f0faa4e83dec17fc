//! The questions and announcements that the handout's game and practice share.

use std::fmt::Display;

use tic_tac_toe::{Grid, Mark, Outcome, Score, Square};

use super::console::Console;
use super::input::{self, Answer, Entry};
use super::messages;
use super::players::Players;
use crate::app::failure::Failure;
use crate::app::options::Options;
use crate::app::seats::Seats;

/// A conversation with two players.
pub struct Dialogue {
    pub(super) console: Console,
    pub(super) players: Players,
}

impl Dialogue {
    /// Begins by saying how to play.
    pub fn open(options: Options) -> Result<Self, Failure> {
        let mut console = Console::open(options);
        console.say(messages::opening(options.mode))?;
        let players = Players::unnamed();
        Ok(Self { console, players })
    }

    /// Sends whatever has not been sent yet.
    pub fn close(mut self) -> Result<(), Failure> {
        self.console.flush()
    }

    /// The computer is not asked.
    pub fn ask_name(&mut self, mark: Mark, seats: &Seats) -> Result<(), Failure> {
        let name = if seats.computer() == Some(mark) {
            "Computer".to_owned()
        } else {
            let prompt = format!("{}, enter your name: ", self.players.of(mark));
            self.console.ask(prompt)?.ok_or(Failure::InputEnded)?
        };
        self.players.rename(mark, name.trim().to_owned());
        Ok(())
    }

    pub fn show(&mut self, grid: &Grid) -> Result<(), Failure> {
        self.console.show(grid, &[])
    }

    /// Says how the game ended, and the score with it.
    pub fn say_result(&mut self, outcome: Outcome, score: Score) -> Result<(), Failure> {
        self.say(messages::result(outcome, &self.players))?;
        self.say(messages::score(score, &self.players))
    }

    pub(super) fn say(&mut self, text: impl Display) -> Result<(), Failure> {
        self.console.say(text)
    }

    pub(super) fn say_computer_move(&mut self, mark: Mark, square: Square) -> Result<(), Failure> {
        let player = self.players.of(mark);
        self.console.say(format_args!("{player} plays {square}."))
    }

    pub(super) fn ask_entry(&mut self, mark: Mark) -> Result<Entry, Failure> {
        let prompt = format!("{}, enter row and column: ", self.players.of(mark));
        let line = self.console.ask(prompt)?.ok_or(Failure::InputEnded)?;
        Ok(input::entry(&line))
    }

    /// The end of input is a no.
    pub(super) fn ask_what_next(&mut self) -> Result<Answer, Failure> {
        match self.console.ask("Play again? (y/n): ")? {
            Some(line) => Ok(input::answer(&line)),
            None => Ok(Answer::No),
        }
    }
}
