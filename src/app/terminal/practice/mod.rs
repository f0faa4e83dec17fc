//! The practice loop: a bad move costs nothing, and the coach is at hand.

mod coach_lines;
mod commands;
mod pictures;
mod replies;

use std::fmt::Display;

use tic_tac_toe::{Mark, Outcome, Solver, Square, coach};

use super::dialogue::Dialogue;
use super::input::{Answer, BadMove, Entry};
use super::messages;
use crate::app::coach::{
    NOTHING_TO_RETRY, NOTHING_TO_UNDO, Names, five_rules, hint_page, lesson_page, topics, verdict,
};
use crate::app::failure::Failure;
use crate::app::options::{Detail, Mode};
use crate::app::seats::Seats;
use crate::app::series::Series;
use commands::{Command, Which, command};

/// Plays games until the players have had enough.
pub fn practise(dialogue: &mut Dialogue, seats: Seats, detail: Detail) -> Result<(), Failure> {
    dialogue.ask_name(Mark::X, &seats)?;
    dialogue.ask_name(Mark::O, &seats)?;
    let mut practice = Practice {
        names: replies::names(&dialogue.players, seats.computer(), dialogue.console.view),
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
        while !self.series.is_over() {
            let mark = self.series.game().turn();
            if let Some(square) = self.series.play_computer() {
                if !self.series.is_over() {
                    self.judge_second_try()?;
                }
                self.dialogue.say_computer_move(mark, square)?;
                self.show()?;
                continue;
            }
            match self.dialogue.ask_entry(mark)? {
                Entry::Numbers(row, column) => self.play(row, column)?,
                Entry::NegativeOrHuge => self.refuse(BadMove::OutOfRange)?,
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
        while self.series.is_over() {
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
        let over = self.series.is_over();
        match command {
            Command::Help => self.say(messages::help(Mode::Practice(self.detail))),
            Command::Rules => self.say(five_rules().join("\n")),
            Command::Board => self.show(),
            Command::Undo => self.undo(over),
            Command::Hint if !over => self.hint(),
            Command::Map if !over => self.map(),
            Command::Why(Which::Unsaid) if !over => self.show_hint_page(),
            Command::Why(Which::Unclear) if !over => self.say(replies::WHY_ALONE),
            Command::Why(which) if over => self.show_lesson(which),
            Command::Retry(which) if over => self.retry(which),
            _ if over => self.say(replies::GAME_IS_OVER),
            _ => self.say(replies::GAME_GOES_ON),
        }
    }

    fn play(&mut self, row: usize, column: usize) -> Result<(), Failure> {
        let Some(square) = typed_square(row, column) else {
            return self.refuse(BadMove::OutOfRange);
        };
        if let Err(error) = self.series.play(square) {
            return self.refuse(error);
        }
        self.show()?;
        let computer_is_next = self.series.computer() == Some(self.series.game().turn());
        if self.series.is_over() || computer_is_next {
            return Ok(());
        }
        self.judge_second_try()
    }

    /// If the move or the computer's reply ends the game, the verdict waits for the end of the
    /// review, which would push it off the screen.
    fn judge_second_try(&mut self) -> Result<(), Failure> {
        for sentence in verdict(&mut self.solver, &self.series, &self.names) {
            self.dialogue.say_wrapped(&sentence)?;
        }
        Ok(())
    }

    fn refuse(&mut self, error: impl Display) -> Result<(), Failure> {
        self.say(format_args!("Error: {error}. Try again."))
    }

    fn hint(&mut self) -> Result<(), Failure> {
        let grid = *self.series.game().grid();
        let mover = self.series.game().turn();
        if let Some(hint) = coach::hint(&mut self.solver, &grid, mover) {
            self.say(coach_lines::hint_line(hint, mover))?;
        }
        if self.detail == Detail::Reasons {
            let facts = coach::explain(&mut self.solver, &grid, mover);
            for line in coach_lines::why_lines(&facts) {
                self.say(line)?;
            }
        }
        Ok(())
    }

    fn map(&mut self) -> Result<(), Failure> {
        let game = self.series.game();
        let map = coach::map(&mut self.solver, game.grid(), game.turn());
        self.dialogue.show_map(game.grid(), game.turn(), &map)
    }

    /// After a game, the grid is shown when play goes on.
    fn undo(&mut self, over: bool) -> Result<(), Failure> {
        let moves = self.series.undo(&mut self.solver);
        if moves.is_empty() {
            return self.say(NOTHING_TO_UNDO);
        }
        self.say(replies::taken_back(&moves, &self.dialogue.players))?;
        if over { Ok(()) } else { self.show() }
    }

    fn retry(&mut self, which: Which) -> Result<(), Failure> {
        let retried = match which {
            Which::Unsaid => self.series.retry(&mut self.solver, None),
            Which::Move(number) => self.series.retry(&mut self.solver, Some(number)),
            Which::NegativeOrHuge | Which::Unclear => None,
        };
        let Some(lesson) = retried else {
            return match which {
                Which::Unsaid => self.say(NOTHING_TO_RETRY),
                _ => self.no_such_lesson("retry", which),
            };
        };
        let player = self.dialogue.players.of(lesson.played.mark).to_string();
        self.say(self.names.retried(&lesson, &player))
    }

    fn show_hint_page(&mut self) -> Result<(), Failure> {
        match hint_page(&mut self.solver, &self.series, &self.names) {
            Some(page) => self.dialogue.show_page(&page),
            None => Ok(()),
        }
    }

    /// With no number it shows the next lesson, and after the last it starts again.
    fn show_lesson(&mut self, which: Which) -> Result<(), Failure> {
        let topics = topics(&mut self.solver, &self.series);
        let index = match which {
            Which::Unsaid if !topics.is_empty() => Some(self.next_page % topics.len()),
            Which::Move(number) => topics.iter().position(|it| it.lesson.number == number),
            _ => None,
        };
        let Some(index) = index else {
            return self.no_such_lesson("why", which);
        };
        self.next_page = index + 1;
        match lesson_page(&mut self.solver, &topics[index], &self.names) {
            Some(page) => self.dialogue.show_page(&page),
            None => Ok(()),
        }
    }

    fn no_such_lesson(&mut self, word: &str, which: Which) -> Result<(), Failure> {
        let lessons = self.series.lessons(&mut self.solver);
        self.say(replies::no_such_lesson(word, which, &lessons))
    }

    fn review(&mut self, outcome: Outcome) -> Result<(), Failure> {
        self.dialogue.say_result(outcome, self.series.score())?;
        self.next_page = 0;
        let solver = &mut self.solver;
        let players = &self.dialogue.players;
        let lines = match self.detail {
            Detail::Brief => coach_lines::brief_review(solver, self.series.game(), players),
            Detail::Reasons => coach_lines::explained_review(solver, &self.series, players),
        };
        // A script reads whole lines, but a terminal would break a long one in mid-word.
        for line in lines {
            if self.dialogue.console.is_terminal() {
                self.dialogue.say_as_list_item(&line)?;
            } else {
                self.say(line)?;
            }
        }
        if !self.series.lessons(&mut self.solver).is_empty() {
            self.say(replies::OFFER_WHY)?;
        }
        self.judge_second_try()
    }

    fn show(&mut self) -> Result<(), Failure> {
        self.dialogue.show(self.series.game().grid())
    }

    fn say(&mut self, text: impl Display) -> Result<(), Failure> {
        self.dialogue.say(text)
    }
}

/// The square at a row and a column that are counted from 1, as players count.
fn typed_square(row: usize, column: usize) -> Option<Square> {
    if row == 0 || column == 0 {
        return None;
    }
    Square::new(row - 1, column - 1)
}
