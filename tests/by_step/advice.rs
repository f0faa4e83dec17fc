//! Names the cause of a wrong line, but only where the game's own output shows it.

use tic_tac_toe::grid::{Cell, Grid};

use crate::dialogue::{Kind, PROMPTS, is_one_of, kind_of};
use crate::reference::is_finished;

const CHANGE_PLAYER: &str = "\
Advice:   The player did not change: assign `mark.other()` to `mark`, with no `let`, after every turn.
          Do it once, since twice changes the player back.
";
const SHOW_THE_GRID: &str = "\
Advice:   A grid is missing: call `dialogue.show` after every turn, a lost or a last one too.
";
const END_THE_GAME: &str = "\
Advice:   The game went on: does `judge` give this outcome, and does the turn return it?
          Is `judge` called after the mark is placed, with its square counted from 0, row first?
";
pub const PLACE_THE_MARK: &str = "\
Advice:   The mark is not in the chosen cell. `place_entry` takes the row first, and counts from 0
          where players count from 1. If your call does that, test `grid.rs` as in part A.
";

/// A move that stays on the grid even if its numbers are swapped, or are one too high. A move with
/// a 3 would leave the grid, and show only as an error or a crash.
pub const TELLING_MOVE: &str = "1 2";

/// What the game said from one prompt for a move to the next prompt of any kind.
struct Turn<'a> {
    prompt: &'a str,
    rows: Vec<&'a str>,
    next_prompt: &'a str,
}

/// `expected` is the line that should have come. `marks_go_astray` costs a game, so it is asked only
/// where it matters.
pub fn on_missing(
    expected: &str,
    dialogue: &[String],
    marks_go_astray: impl Fn() -> bool,
) -> Option<&'static str> {
    let turns = turns_in(dialogue);
    match kind_of(expected)? {
        Kind::MovePrompts if turns.iter().any(Turn::keeps_the_player) => Some(CHANGE_PLAYER),
        Kind::GridRows | Kind::Wins | Kind::Draws if marks_go_astray() => Some(PLACE_THE_MARK),
        Kind::Wins | Kind::Draws if turns.iter().any(Turn::misses_the_end) => Some(END_THE_GAME),
        Kind::GridRows if turns.iter().any(|turn| turn.rows.is_empty()) => {
            // With no grid at all, the fault may be in `print_grid`.
            let has_a_grid = dialogue.iter().any(|it| is_one_of(&[Kind::GridRows], it));
            has_a_grid.then_some(SHOW_THE_GRID)
        }
        _ => None,
    }
}

/// For a game that begins with [`TELLING_MOVE`]: whether the grid then shows it in another cell.
pub fn misplaces_the_telling_move(dialogue: &[String]) -> bool {
    match turns_in(dialogue).first().and_then(Turn::grid) {
        Some(grid) => grid[0][1] == Cell::Blank && grid != Grid::default(),
        None => false,
    }
}

fn turns_in(dialogue: &[String]) -> Vec<Turn<'_>> {
    let mut turns = Vec::new();
    let mut prompt = "";
    let mut rows = Vec::new();
    for line in dialogue {
        if is_one_of(&[Kind::GridRows], line) {
            rows.push(line.as_str());
        } else if is_one_of(&PROMPTS, line) {
            if is_one_of(&[Kind::MovePrompts], prompt) && !prompt.ends_with("quit") {
                turns.push(Turn {
                    prompt,
                    rows,
                    next_prompt: line,
                });
            }
            prompt = line;
            rows = Vec::new();
        }
    }
    turns
}

impl Turn<'_> {
    fn keeps_the_player(&self) -> bool {
        self.is_followed_by_another()
            && self.prompt.contains("(x)") == self.next_prompt.contains("(x)")
    }

    /// Not if the grid is still open, for then the marks have gone astray, and `judge` may be right.
    fn misses_the_end(&self) -> bool {
        self.is_followed_by_another() && self.grid().is_some_and(|grid| is_finished(&grid))
    }

    /// The first grid that it showed, if that has three rows of three cells.
    fn grid(&self) -> Option<Grid> {
        let mut grid = Grid::default();
        for (cells, row) in grid.iter_mut().zip(self.rows.get(..3)?) {
            let texts: Vec<&str> = row.split_terminator('|').skip(1).collect();
            for (cell, text) in cells.iter_mut().zip(texts.get(..3)?) {
                *cell = match text.trim() {
                    "x" => Cell::X,
                    "o" => Cell::O,
                    _ => Cell::Blank,
                };
            }
        }
        Some(grid)
    }

    fn is_followed_by_another(&self) -> bool {
        is_one_of(&[Kind::MovePrompts], self.next_prompt)
    }
}
