//! The dialogue's longer sentences. Scripts match on them, so they must not change.

use tic_tac_toe::{Outcome, Score, Square};

use super::players::Players;
use crate::app::options::Mode;

pub fn opening(mode: Mode) -> String {
    let common = "Tic-tac-toe. On your turn, type a row and a column from 1 to 3, such as 2 3.";
    let rules = match mode {
        Mode::Handout => "A bad move loses your turn. You can also type help or quit.",
        Mode::Practice(_) => {
            "This is practice: a bad move costs no turn, and a review follows each game.\n\
             You can also type hint, undo, help or quit.\n\
             Type map to see what each move leads to. After a game, type retry or undo.\n\
             Type rules to learn how never to lose, or board to see the grid again.\n\
             Type why for a lesson. After a game, why 5 and retry 5 pick move 5."
        }
    };
    format!("{common}\n{rules}\n")
}

pub fn help(mode: Mode) -> String {
    let common = "Get three of your marks in a row, a column or a diagonal to win.\n\
                  Type the row, then the column, each from 1 to 3: 1 3 is the top right cell.";
    let rules = match mode {
        Mode::Handout => {
            "A taken cell, a number out of range or anything but two numbers loses your turn.\n\
             To play with hint and undo, and no lost turns, start with --practice."
        }
        Mode::Practice(_) => {
            "A bad move is asked for again, and a review follows each game.\n\
             Type hint for a best move and its reason, or undo to take a move back.\n\
             Type map to see which free cells win, draw or lose.\n\
             After a game, retry goes back to the first mistake, and undo goes back one turn.\n\
             Type rules for five rules that never lose, or board to see the grid again.\n\
             Type why for a hint with a picture. After a game, each why gives a lesson.\n\
             Add a number to pick a lesson: why 5 explains move 5, and retry 5 goes back."
        }
    };
    format!("{common}\n{rules}\nType help to read this again, or quit to leave.")
}

pub fn needs_practice(word: &str) -> String {
    format!("To use {word}, start the game with --practice. It is still your turn.")
}

pub fn result(outcome: Outcome, players: &Players) -> String {
    let Outcome::Win(mark, line) = outcome else {
        return "The game is a draw.".to_owned();
    };
    let winner = players.of(mark);
    let name = winner.name();
    let seat = winner.seat();
    if name == seat {
        format!("{seat} won the game with {line}!")
    } else {
        format!("{name} ({seat}) won the game with {line}!")
    }
}

pub fn score(score: Score, players: &Players) -> String {
    let Score { x, o, draws } = score;
    let first = players.x.name();
    let second = players.o.name();
    format!("Score: {first} {x}, {second} {o}, draws {draws}")
}

/// Such as `2 3`.
pub fn as_typed(square: Square) -> String {
    format!("{} {}", square.row() + 1, square.column() + 1)
}
