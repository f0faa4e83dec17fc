//! The practice loop: a bad move costs nothing, and the coach is at hand.

use std::fmt::Display;

use tic_tac_toe::{Mark, Outcome, Solver, Square, coach};

use super::coach_text::{self, WORDING};
use super::dialogue::Dialogue;
use super::input::{Answer, BadMove, Entry, Keywords};
use super::messages;
use crate::app::coach_text::{NOTHING_TO_RETRY, NOTHING_TO_UNDO};
use crate::app::failure::Failure;
use crate::app::options::{Detail, Mode};
use crate::app::seats::Seats;
use crate::app::series::Series;

#[derive(Clone, Copy)]
enum InGame {
    Help,
    Hint,
    Map,
    Undo,
    Quit,
}

#[derive(Clone, Copy)]
enum AfterGame {
    Retry,
    Undo,
    Quit,
}

const IN_GAME: &Keywords<InGame> = &[
    ("help", InGame::Help),
    ("?", InGame::Help),
    ("hint", InGame::Hint),
    ("map", InGame::Map),
    ("undo", InGame::Undo),
    ("quit", InGame::Quit),
    ("q", InGame::Quit),
    ("exit", InGame::Quit),
];

const AFTER_GAME: &Keywords<AfterGame> = &[
    ("retry", AfterGame::Retry),
    ("undo", AfterGame::Undo),
    ("q", AfterGame::Quit),
    ("exit", AfterGame::Quit),
];

/// Plays games until the players have had enough.
pub fn practise(dialogue: &mut Dialogue, seats: Seats, detail: Detail) -> Result<(), Failure> {
    dialogue.ask_name(Mark::X, &seats)?;
    dialogue.ask_name(Mark::O, &seats)?;
    let mut practice = Practice {
        dialogue,
        series: Series::new(seats),
        solver: Solver::default(),
        detail,
    };
    while let Some(outcome) = practice.play_game()? {
        practice.review(outcome)?;
        if !practice.ask_play_on()? {
            break;
        }
    }
    Ok(())
}

struct Practice<'a> {
    dialogue: &'a mut Dialogue,
    series: Series,
    solver: Solver,
    detail: Detail,
}

impl Practice<'_> {
    /// Plays on to the game's outcome, or to `None` if a player quits.
    fn play_game(&mut self) -> Result<Option<Outcome>, Failure> {
        self.show()?;
        while self.series.game().outcome().is_none() {
            let mark = self.series.game().turn();
            if let Some(square) = self.series.play_computer() {
                self.dialogue.say_computer_move(mark, square)?;
                self.show()?;
                continue;
            }
            match self.dialogue.ask_entry(mark, IN_GAME)? {
                Entry::Numbers(row, column) => self.play(row, column)?,
                Entry::NotTwoNumbers => self.refuse(BadMove::NotTwoNumbers)?,
                Entry::Word(InGame::Help) => {
                    self.say(messages::help(Mode::Practice(self.detail)))?
                }
                Entry::Word(InGame::Hint) => self.hint()?,
                Entry::Word(InGame::Map) => self.map()?,
                Entry::Word(InGame::Undo) => self.undo()?,
                Entry::Word(InGame::Quit) => break,
            }
        }
        Ok(self.series.game().outcome())
    }

    /// Starts the next game or reopens this one. Gives `false` if the players want neither.
    fn ask_play_on(&mut self) -> Result<bool, Failure> {
        while self.series.game().outcome().is_some() {
            match self.dialogue.ask_what_next(AFTER_GAME)? {
                Answer::Yes => self.series.rematch(),
                Answer::No | Answer::Word(AfterGame::Quit) => return Ok(false),
                Answer::Word(AfterGame::Retry) => match self.series.retry(&mut self.solver) {
                    Some(lesson) => {
                        self.say(coach_text::retried(&lesson, self.dialogue.players()))?
                    }
                    None => self.say(NOTHING_TO_RETRY)?,
                },
                Answer::Word(AfterGame::Undo) => {
                    let moves = self.series.undo();
                    self.say(coach_text::taken_back(&moves, self.dialogue.players()))?;
                }
            }
        }
        Ok(true)
    }

    fn play(&mut self, row: usize, column: usize) -> Result<(), Failure> {
        // Players count from 1. A 0 wraps round to a number that is far off the grid.
        let Some(square) = Square::new(row.wrapping_sub(1), column.wrapping_sub(1)) else {
            return self.refuse(BadMove::OutOfRange);
        };
        match self.series.play(square) {
            Ok(()) => self.show(),
            Err(error) => self.refuse(error),
        }
    }

    fn refuse(&mut self, error: impl Display) -> Result<(), Failure> {
        self.say(format_args!("Error: {error}. Try again."))
    }

    fn hint(&mut self) -> Result<(), Failure> {
        let (grid, mover) = (*self.series.game().grid(), self.series.game().turn());
        if let Some(hint) = coach::hint(&mut self.solver, &grid, mover) {
            self.say(WORDING.hint(hint, mover))?;
        }
        if self.detail == Detail::Reasons {
            for line in coach_text::reasons(&coach::explain(&mut self.solver, &grid, mover)) {
                self.say(line)?;
            }
        }
        Ok(())
    }

    fn map(&mut self) -> Result<(), Failure> {
        let (grid, mover) = (self.series.game().grid(), self.series.game().turn());
        let map = coach::map(&mut self.solver, grid, mover);
        self.dialogue.show_map(grid, mover, &map)
    }

    fn undo(&mut self) -> Result<(), Failure> {
        let moves = self.series.undo();
        if moves.is_empty() {
            return self.say(NOTHING_TO_UNDO);
        }
        if self.detail == Detail::Reasons {
            self.say(coach_text::taken_back(&moves, self.dialogue.players()))?;
        }
        self.show()
    }

    fn review(&mut self, outcome: Outcome) -> Result<(), Failure> {
        self.dialogue.say_result(outcome, self.series.score())?;
        let (solver, players) = (&mut self.solver, self.dialogue.players());
        let review = match self.detail {
            Detail::Brief => {
                coach_text::review(&coach::review(solver, self.series.game()), players)
            }
            Detail::Reasons => coach_text::explained_review(&self.series.lessons(solver), players),
        };
        self.say(review)
    }

    fn show(&mut self) -> Result<(), Failure> {
        self.dialogue.show(self.series.game().grid())
    }

    fn say(&mut self, text: impl Display) -> Result<(), Failure> {
        self.dialogue.say(text)
    }
}
