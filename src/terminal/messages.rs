//! The dialogue's longer sentences. Scripts match on them, so their wording is an interface.

use tic_tac_toe::game::Outcome;
use tic_tac_toe::score::Score;

use super::players::Players;

pub const OPENING: &str = "\
Tic-tac-toe. On your turn, type a row and a column from 1 to 3, such as 2 3.
A bad move loses your turn. You can also type help or quit.
";

pub const HELP: &str = "\
Get three of your marks in a row, a column or a diagonal to win.
Type the row, then the column, each from 1 to 3: 1 3 is the top right cell.
A taken cell, a number out of range or anything but two numbers loses your turn.
Type help to read this again, or quit to leave.";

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
