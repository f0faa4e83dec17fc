//! The practice loop: a bad move costs nothing, and the coach is at hand.

use std::fmt::Display;

use tic_tac_toe::{Mark, Outcome, Solver, Square, coach};

use super::dialogue::Dialogue;
use super::entry::{Answer, Entry, Words};
use super::{advice, messages};
use crate::app::failure::Failure;
use crate::app::options::Mode;
use crate::app::seats::Seats;
use crate::app::series::Series;

#[derive(Clone, Copy)]
enum Word {
    Help,
    Hint,
    Undo,
    Quit,
}

const WORDS: &Words<Word> = &[
    ("help", Word::Help),
    ("hint", Word::Hint),
    ("undo", Word::Undo),
    ("quit", Word::Quit),
];

/// Plays games until the players have had enough.
pub fn practise(dialogue: &mut Dialogue, seats: Seats) -> Result<(), Failure> {
    dialogue.ask_name(Mark::X, &seats)?;
    dialogue.ask_name(Mark::O, &seats)?;
    let mut practice = Practice {
        dialogue,
        series: Series::new(seats),
        solver: Solver::default(),
    };
    while let Some(outcome) = practice.play_game()? {
        practice.review(outcome)?;
        match practice.dialogue.ask_what_next::<()>(&[])? {
            Answer::Yes => practice.series.rematch(),
            _ => break,
        }
    }
    Ok(())
}

struct Practice<'a> {
    dialogue: &'a mut Dialogue,
    series: Series,
    solver: Solver,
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
            match self.dialogue.ask_entry(mark, WORDS)? {
                Entry::Location(Ok(square)) => self.play(square)?,
                Entry::Location(Err(error)) => self.refuse(error)?,
                Entry::Word(Word::Help) => self.dialogue.say(messages::help(Mode::Practice))?,
                Entry::Word(Word::Hint) => self.hint()?,
                Entry::Word(Word::Undo) => self.undo()?,
                Entry::Word(Word::Quit) => break,
            }
        }
        Ok(self.series.game().outcome())
    }

    fn play(&mut self, square: Square) -> Result<(), Failure> {
        match self.series.play(square) {
            Ok(()) => self.show(),
            Err(error) => self.refuse(error),
        }
    }

    fn refuse(&mut self, error: impl Display) -> Result<(), Failure> {
        (self.dialogue).say(format_args!("Error: {error}. Try again."))
    }

    fn hint(&mut self) -> Result<(), Failure> {
        let game = self.series.game();
        if let Some(hint) = coach::hint(&mut self.solver, game.grid(), game.turn()) {
            self.dialogue.say(advice::hint(hint, game.turn()))?;
        }
        Ok(())
    }

    fn undo(&mut self) -> Result<(), Failure> {
        if self.series.undo().is_empty() {
            return self.dialogue.say("There is nothing to take back.");
        }
        self.show()
    }

    fn review(&mut self, outcome: Outcome) -> Result<(), Failure> {
        self.dialogue.say_result(outcome, self.series.score())?;
        let mistakes = coach::review(&mut self.solver, self.series.game());
        (self.dialogue).say(advice::review(&mistakes, self.dialogue.players()))
    }

    fn show(&mut self) -> Result<(), Failure> {
        self.dialogue.show(self.series.game().grid())
    }
}
