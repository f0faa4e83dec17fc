//! The dialogue's longer sentences. Scripts match on them, so their wording is an interface.

use tic_tac_toe::coach::{Hint, Mistake, Reason};
use tic_tac_toe::game::Outcome;
use tic_tac_toe::grid::Mark;
use tic_tac_toe::score::Score;
use tic_tac_toe::solver::Prospect;
use tic_tac_toe::square::Square;

use super::players::Players;
use crate::options::Mode;

pub fn opening(mode: Mode) -> String {
    let common = "Tic-tac-toe. On your turn, type a row and a column from 1 to 3, such as 2 3.";
    let rules = match mode {
        Mode::Handout => "A bad move loses your turn. You can also type help or quit.",
        Mode::Practice => {
            "This is practice: a bad move costs no turn, and a review follows each game.\n\
             You can also type hint, undo, help or quit."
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
        Mode::Practice => {
            "A bad move is asked for again, and a review follows each game.\n\
             Type hint for a best move and its reason, or undo to take a move back."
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
    match (winner.name(), winner.seat()) {
        (name, seat) if name == seat => format!("{seat} won the game with {line}!"),
        (name, seat) => format!("{name} ({seat}) won the game with {line}!"),
    }
}

pub fn score(Score { x, o, draws }: Score, players: &Players) -> String {
    let (first, second) = (players.x.name(), players.o.name());
    format!("Score: {first} {x}, {second} {o}, draws {draws}")
}

pub fn hint(Hint { square, reason }: Hint, mover: Mark) -> String {
    let opponent = mover.other();
    let reason = match reason {
        Reason::Wins => "wins the game",
        Reason::Lost => "holds out as long as any move, but against best play the game is lost",
        Reason::Blocks => &format!("blocks a win for {opponent}"),
        Reason::Forks => "makes two threats at once, and only one can be stopped",
        Reason::ForcesWin => &format!("forces a win, whatever {opponent} does"),
        Reason::StopsFork => &format!("stops a fork: {opponent} would win by threatening twice"),
        Reason::KeepsDraw => "keeps the draw",
    };
    format!("Hint: {} {reason}.", as_typed(square))
}

pub fn review(mistakes: &[Mistake], players: &Players) -> String {
    if mistakes.is_empty() {
        return "Review: no mistakes.".to_owned();
    }
    let line = |mistake: &Mistake| {
        let (number, player) = (mistake.number, players.of(mistake.played.mark));
        let [played, better] = [mistake.played.square, mistake.better].map(as_typed);
        let lost = match mistake.thrown_away {
            Prospect::Win => "a win",
            Prospect::Draw | Prospect::Loss => "a draw",
        };
        format!(
            "Review: move {number}, {player} played {played} and threw away {lost}; \
             {better} would have kept it."
        )
    };
    mistakes.iter().map(line).collect::<Vec<_>>().join("\n")
}

fn as_typed(square: Square) -> String {
    format!("{} {}", square.row() + 1, square.column() + 1)
}
