//! What practice answers to a command, and what the terminal's pages call things.

use tic_tac_toe::coach::Lesson;
use tic_tac_toe::{Mark, Move};

use super::commands::Which;
use crate::app::coach::{Name, Names};
use crate::app::terminal::grid_view::GridView;
use crate::app::terminal::messages::as_typed;
use crate::app::terminal::players::Players;
use crate::app::text::one_of;

pub const GAME_IS_OVER: &str =
    "The game is over. Type why for a lesson, undo to go back, or y to play again.";
pub const GAME_GOES_ON: &str =
    "That is for after the game. Type a move such as 2 3, or why, undo or quit.";
pub const WHY_ALONE: &str = "During a game, type why on its own to see a best move.";
pub const OFFER_WHY: &str = "Type why to see what went wrong, one move at a time.";
const NO_LESSONS: &str =
    "There is no lesson: you made no mistake. Type y to play again, or n to stop.";

/// `computer` is the computer's mark, if it plays.
pub fn names(players: &Players, computer: Option<Mark>, view: GridView) -> Names {
    Names {
        x: name(Mark::X, players, computer),
        o: name(Mark::O, players, computer),
        square: as_typed,
        turn: |number| format!("move {number}"),
        retry: |number| format!("Type retry {number}"),
        undo: "Type undo",
        why: "type why",
        has_lines: true,
        has_picture: matches!(view, GridView::Drawn(_)),
    }
}

fn name(mark: Mark, players: &Players, computer: Option<Mark>) -> Name {
    let player = players.of(mark);
    if computer == Some(mark) {
        Name::Computer
    } else if computer.is_some() && player.name() == player.seat() {
        Name::You
    } else if players.x.name() == players.o.name() {
        // Only the mark tells them apart.
        Name::Given(player.to_string())
    } else {
        Name::Given(player.name().to_owned())
    }
}

/// Answers `why` or `retry`, the `word`, when it names none of the lessons.
pub fn no_such_lesson(word: &str, which: Which, lessons: &[Lesson]) -> String {
    if lessons.is_empty() {
        return NO_LESSONS.to_owned();
    }
    let mut commands = Vec::new();
    for lesson in lessons {
        commands.push(format!("{word} {}", lesson.number));
    }
    // The fault comes first, since a script takes a line that begins `Type retry 3` for a lesson's.
    let fault = if which == Which::Unclear {
        "That is not the number of one move."
    } else {
        "That move has no lesson."
    };
    format!("{fault} Type {}.", one_of(&commands))
}

pub fn taken_back(moves: &[Move], players: &Players) -> String {
    let mut parts = Vec::new();
    for played in moves {
        let player = players.of(played.mark);
        parts.push(format!("{} by {player}", as_typed(played.square)));
    }
    format!("Took back {}.", parts.join(" and "))
}
