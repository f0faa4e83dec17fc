//! The questions and announcements that the handout's game and practice share.

use std::fmt::Display;

use tic_tac_toe::{Grid, Mark, Outcome, Score, Square};

use super::console::Console;
use super::grid_view::Map;
use super::input::{Answer, Entry, Keywords};
use super::messages;
use super::players::{Player, Players};
use crate::app::failure::Failure;
use crate::app::options::Options;
use crate::app::seats::Seats;

/// A conversation with two players.
pub struct Dialogue {
    console: Console,
    players: Players,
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
            let unnamed = self.players.of(mark);
            let prompt = format!("{unnamed}, enter your name: ");
            self.console.ask(prompt)?.ok_or(Failure::InputEnded)?
        };
        self.players.replace(Player::new(mark, &name));
        Ok(())
    }

    pub fn show(&mut self, grid: &Grid) -> Result<(), Failure> {
        self.console.show(grid)
    }

    /// Says how the game ended, and the score with it.
    pub fn say_result(&mut self, outcome: Outcome, score: Score) -> Result<(), Failure> {
        self.say(messages::result(outcome, &self.players))?;
        self.say(messages::score(score, &self.players))
    }

    pub(super) fn players(&self) -> &Players {
        &self.players
    }

    pub(super) fn say(&mut self, text: impl Display) -> Result<(), Failure> {
        self.console.say(text)
    }

    pub(super) fn show_map(&mut self, grid: &Grid, mover: Mark, map: &Map) -> Result<(), Failure> {
        self.console.show_map(grid, mover, map)
    }

    pub(super) fn say_computer_move(&mut self, mark: Mark, square: Square) -> Result<(), Failure> {
        let player = self.players.of(mark);
        self.console.say(format_args!("{player} plays {square}."))
    }

    /// Asks for a move until the line is not empty.
    pub(super) fn ask_entry<W: Copy>(
        &mut self,
        mark: Mark,
        words: &Keywords<W>,
    ) -> Result<Entry<W>, Failure> {
        let player = self.players.of(mark);
        let prompt = format!("{player}, enter row and column: ");
        while let Some(line) = self.console.ask(&prompt)? {
            if let Some(entry) = Entry::parse(&line, words) {
                return Ok(entry);
            }
        }
        Err(Failure::InputEnded)
    }

    /// Asks "Play again?" until it has an answer. The end of input is a no.
    pub(super) fn ask_what_next<W: Copy>(
        &mut self,
        words: &Keywords<W>,
    ) -> Result<Answer<W>, Failure> {
        while let Some(line) = self.console.ask("Play again? (y/n): ")? {
            if let Some(answer) = Answer::parse(&line, words) {
                return Ok(answer);
            }
        }
        Ok(Answer::No)
    }
}
