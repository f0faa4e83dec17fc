//! The lab handout's game. The comments carry the numbers of the handout's steps.
//!
//! To write `play_game` and `judge` yourself, see `tests/lab/README.md`: it lists what they need.

mod app;

use std::process::ExitCode;

use tic_tac_toe::grid::{
    check_column, check_diagonal, check_row, place_entry, playable, reset_grid,
};
use tic_tac_toe::{Cell, Diagonal, Grid, Line, Mark, Outcome, Score, Square};

use app::{BadMove, Dialogue, Failure, Reply, Seats};

fn main() -> ExitCode {
    // This calls `play`, unless a flag asks for something other than the handout's game.
    app::run(play)
}

/// Plays games until the players have had enough.
fn play(dialogue: &mut Dialogue, mut seats: Seats) -> Result<(), Failure> {
    // 1. Make a blank grid.
    let mut grid: Grid = [[Cell::Blank; 3]; 3];

    // 2, 3. Get the names of Player 1, who is x, and Player 2, who is o.
    dialogue.ask_name(Mark::X, &seats)?;
    dialogue.ask_name(Mark::O, &seats)?;

    let mut score = Score::default();
    loop {
        reset_grid(&mut grid);
        let Some(outcome) = play_game(dialogue, &mut seats, &mut grid)? else {
            return Ok(());
        };
        score.record(outcome);
        dialogue.say_result(outcome, score)?;
        if !dialogue.ask_play_again()? {
            return Ok(());
        }
        seats.rematch();
    }
}

/// Plays one game to its outcome, or to `None` if a player quits.
fn play_game(
    dialogue: &mut Dialogue,
    seats: &mut Seats,
    grid: &mut Grid,
) -> Result<Option<Outcome>, Failure> {
    let mut mark = seats.first();
    dialogue.show(grid)?;

    // 4. Repeat until a win or a full grid. Turns 4a and 4b differ only in `mark`.
    loop {
        // i. The row and the column must each be 1, 2 or 3.
        // Players count from 1, and the grid counts from 0.
        // ii. The cell must be blank.
        // iii. Show the grid with `dialogue.show`, which calls your `print_grid`.
        // iv to vii. Only a new mark can end the game.
        // The turn passes even if no mark was placed: a bad move loses it.
        todo!()
    }
}

/// How the mark just placed on this square ended the game, if it did.
fn judge(grid: &Grid, square: Square, mark: Mark) -> Option<Outcome> {
    // iv. Its row may be complete.
    // v. So may its column.
    // vi. So may a diagonal, if the square is on it.
    // vii. With no line and no blank cell, it is a draw.
    None
}
