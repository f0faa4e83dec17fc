//! The practice loop: a bad move costs nothing, and the coach is at hand.

use std::fmt::Display;

use tic_tac_toe::{Mark, Outcome, Solver, Square, coach};

use super::dialogue::Dialogue;
use super::input::{Answer, BadMove, Entry};
use super::practice_commands::{Command, command};
use super::{coach_text, messages, reasons};
use crate::app::coach_page;
use crate::app::coach_text::{NOTHING_TO_RETRY, NOTHING_TO_UNDO, Names, five_rules};
use crate::app::failure::Failure;
use crate::app::options::{Detail, Mode};
use crate::app::seats::Seats;
use crate::app::series::Series;

/// Plays games until the players have had enough.
pub fn practise(dialogue: &mut Dialogue, seats: Seats, detail: Detail) -> Result<(), Failure> {
    dialogue.ask_name(Mark::X, &seats)?;
    dialogue.ask_name(Mark::O, &seats)?;
    let mut practice = Practice {
        names: coach_text::names(&dialogue.players, seats.computer()),
        dialogue,
        series: Series::new(seats),
        solver: Solver::default(),
        detail,
        next_page: 0,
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
    names: Names,
    /// Which of the lessons' pages `why` gives next.
    next_page: usize,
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
            match self.dialogue.ask_entry(mark)? {
                Entry::Numbers(row, column) => self.play(row, column)?,
                Entry::Text(text) => match command(&text) {
                    Some(Command::Quit) => break,
                    Some(command) => self.obey(command)?,
                    None if text.is_empty() => {}
                    None => self.refuse(BadMove::NotTwoNumbers)?,
                },
            }
        }
        Ok(self.series.game().outcome())
    }

    /// Starts the next game or reopens this one. Gives `false` if the players want neither.
    fn ask_play_on(&mut self) -> Result<bool, Failure> {
        while self.series.game().outcome().is_some() {
            match self.dialogue.ask_what_next()? {
                Answer::Yes => self.series.rematch(),
                Answer::No => return Ok(false),
                Answer::Text(text) => match command(&text) {
                    Some(Command::Quit) => return Ok(false),
                    Some(command) => self.obey(command)?,
                    None => {}
                },
            }
        }
        Ok(true)
    }

    fn obey(&mut self, command: Command) -> Result<(), Failure> {
        let over = self.series.game().outcome().is_some();
        match (command, over) {
            (Command::Help, _) => self.say(messages::help(Mode::Practice(self.detail))),
            (Command::Rules, _) => self.say(five_rules().join("\n")),
            (Command::Board, _) => self.show(),
            (Command::Undo, _) => self.undo(over),
            (Command::Hint, false) => self.hint(),
            (Command::Map, false) => self.map(),
            (Command::Why(None), false) => self.hint_page(),
            (Command::Why(number), true) => self.lesson_page(number),
            (Command::Retry(number), true) => self.retry(number),
            (_, false) => self.say(coach_text::GAME_GOES_ON),
            (_, true) => self.say(coach_text::GAME_IS_OVER),
        }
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
            self.say(reasons::hint(hint, mover))?;
        }
        if self.detail == Detail::Reasons {
            for line in reasons::why_lines(&coach::explain(&mut self.solver, &grid, mover)) {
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

    /// After a game, the grid is shown when play goes on.
    fn undo(&mut self, over: bool) -> Result<(), Failure> {
        let moves = self.series.undo();
        if moves.is_empty() {
            return self.say(NOTHING_TO_UNDO);
        }
        if over || self.detail == Detail::Reasons {
            self.say(coach_text::taken_back(&moves, &self.dialogue.players))?;
        }
        if over { Ok(()) } else { self.show() }
    }

    fn retry(&mut self, number: Option<usize>) -> Result<(), Failure> {
        let Some(lesson) = self.series.retry(&mut self.solver, number) else {
            return match number {
                Some(_) => self.no_such_lesson("retry"),
                None => self.say(NOTHING_TO_RETRY),
            };
        };
        let player = self.dialogue.players.of(lesson.played.mark).to_string();
        self.say(self.names.retried(&lesson, &player))
    }

    fn hint_page(&mut self) -> Result<(), Failure> {
        let page = coach_page::hint(&mut self.solver, &self.series, &self.names);
        page.map_or(Ok(()), |page| self.dialogue.show_page(&page, false))
    }

    /// With no number it gives the next lesson, and after the last it starts again.
    fn lesson_page(&mut self, number: Option<usize>) -> Result<(), Failure> {
        let pages = coach_page::lessons(&mut self.solver, &self.series, &self.names);
        let index = match number {
            Some(number) => pages.iter().position(|page| page.number == number),
            None => self.next_page.checked_rem(pages.len()),
        };
        let Some(index) = index else {
            return self.no_such_lesson("why");
        };
        self.next_page = index + 1;
        let more = self.next_page < pages.len();
        self.dialogue.show_page(&pages[index], more)
    }

    fn no_such_lesson(&mut self, word: &str) -> Result<(), Failure> {
        let lessons = self.series.lessons(&mut self.solver);
        self.say(coach_text::no_such_lesson(word, &lessons))
    }

    fn review(&mut self, outcome: Outcome) -> Result<(), Failure> {
        self.dialogue.say_result(outcome, self.series.score())?;
        self.next_page = 0;
        let (solver, series, players) = (&mut self.solver, &self.series, &self.dialogue.players);
        let mut review = match self.detail {
            Detail::Brief => coach_text::review(&coach::review(solver, series.game()), players),
            Detail::Reasons => coach_text::explained_review(solver, series, players),
        };
        if self.dialogue.console.is_terminal() && !series.lessons(solver).is_empty() {
            review += "\nType why to see what went wrong, one move at a time.";
        }
        self.say(review)
    }

    fn show(&mut self) -> Result<(), Failure> {
        self.dialogue.show(self.series.game().grid())
    }

    fn say(&mut self, text: impl Display) -> Result<(), Failure> {
        self.dialogue.say(text)
    }
}
