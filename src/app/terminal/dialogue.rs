//! The questions and announcements that the handout's game and practice share.

use std::fmt::Display;

use tic_tac_toe::{Grid, Mark, Outcome, Score, Square};

use super::console::Console;
use super::input::{self, Answer, Entry};
use super::messages;
use super::players::Players;
use crate::app::coach::five_rules;
use crate::app::failure::Failure;
use crate::app::options::{Mode, Options};
use crate::app::seats::Seats;

/// A conversation with two players.
pub struct Dialogue {
    pub(super) console: Console,
    pub(super) players: Players,
    mode: Mode,
}

impl Dialogue {
    /// Begins by saying how to play.
    pub fn open(options: Options) -> Result<Self, Failure> {
        let mut console = Console::open(options);
        console.say(messages::opening(options.mode))?;
        Ok(Self {
            console,
            players: Players::unnamed(),
            mode: options.mode,
        })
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
            self.ask_until_named(mark)?
        };
        self.players.rename(mark, name.trim().to_owned());
        Ok(())
    }

    /// At a terminal, `help`, `rules` and `quit` do what the opening has just said.
    fn ask_until_named(&mut self, mark: Mark) -> Result<String, Failure> {
        let prompt = format!("{}, enter your name: ", self.players.of(mark));
        loop {
            let line = self.console.ask(&prompt)?.ok_or(Failure::InputEnded)?;
            // Scripts count on any line being a name.
            if !self.console.is_terminal() {
                return Ok(line);
            }
            match (input::plain(&line).as_str(), self.mode) {
                ("help", mode) => self.say(messages::help(mode))?,
                ("rules", Mode::Practice(_)) => self.say(five_rules().join("\n"))?,
                ("quit", _) => return Err(Failure::Quit),
                _ => return Ok(line),
            }
        }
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
