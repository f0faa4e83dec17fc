//! What the window says, on screen and on standard output.

use tic_tac_toe::{Mark, Outcome, Score, Square};

pub const PLAY_AGAIN: &str = "Play again (Enter)";

/// `computer` is the computer's mark, if it plays.
pub fn turn(mark: Mark, computer: Option<Mark>) -> String {
    match computer {
        Some(_) => format!("Your turn ({})", letter(mark)),
        None => format!("{} to play", letter(mark)),
    }
}

pub fn reply(square: Square) -> String {
    format!("Computer played {}", numeral(square))
}

pub fn result(outcome: Outcome, computer: Option<Mark>) -> String {
    let Outcome::Win(winner, _) = outcome else {
        return "A draw.".to_owned();
    };
    match computer {
        None => format!("{} wins!", letter(winner)),
        Some(mark) if mark == winner => "Computer wins!".to_owned(),
        Some(_) => "You win!".to_owned(),
    }
}

pub fn score(score: Score, computer: Option<Mark>) -> String {
    let Score { x, o, draws } = score;
    match computer {
        None => format!("O won {o}, X won {x}, draws {draws}"),
        Some(Mark::X) => format!("Won {o}, lost {x}, draws {draws}"),
        Some(Mark::O) => format!("Won {x}, lost {o}, draws {draws}"),
    }
}

/// The line for standard output. Scripts match on it.
pub fn report(outcome: Outcome) -> String {
    match outcome {
        Outcome::Win(mark, line) => format!("{} won the game with {line}!", letter(mark)),
        Outcome::Draw => "The game is a draw.".to_owned(),
    }
}

/// What the square's box shows in its corner.
pub fn numeral(square: Square) -> String {
    (square.index() + 1).to_string()
}

pub fn letter(mark: Mark) -> String {
    mark.to_string().to_uppercase()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::window::session::tests::played;

    #[test]
    fn against_the_computer_the_words_take_the_persons_side() {
        let session = played(&[0, 3, 1, 4, 2]);
        let outcome = session.series().game().outcome().expect("O has won");
        for (computer, expected) in [
            (None, ["O wins!", "O won 1, X won 0, draws 0"]),
            (Some(Mark::X), ["You win!", "Won 1, lost 0, draws 0"]),
            (Some(Mark::O), ["Computer wins!", "Won 0, lost 1, draws 0"]),
        ] {
            assert_eq!(
                [
                    result(outcome, computer),
                    score(session.series().score(), computer)
                ],
                expected
            );
        }
    }
}
