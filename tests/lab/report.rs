//! Makes one call, and shows a student what went wrong with it.

use std::fmt::{self, Debug};
use std::panic::{self, AssertUnwindSafe};
use std::sync::LazyLock;

use crate::grid::{Cell, Grid};

/// All 3^9 grids. The emptiest come first, so a failure shows the simplest example.
pub fn all_grids() -> impl Iterator<Item = Grid> {
    static GRIDS: LazyLock<Vec<Grid>> = LazyLock::new(|| {
        let mut grids = vec![[[Cell::Blank; 3]; 3]];
        for index in 0..9 {
            for mut grid in grids.clone() {
                for cell in [Cell::X, Cell::O] {
                    grid[index / 3][index % 3] = cell;
                    grids.push(grid);
                }
            }
        }
        assert_eq!(grids.len(), 19_683);
        let is_mark = |cell: &&Cell| **cell != Cell::Blank;
        grids.sort_by_cached_key(|grid| grid.as_flattened().iter().filter(is_mark).count());
        grids
    });
    GRIDS.iter().copied()
}

/// Fails unless `run` gives what is expected for this grid. `call` is how the report names it.
#[track_caller]
pub fn check<T: PartialEq + Debug>(grid: Grid, call: &str, expected: T, run: impl Fn(Grid) -> T) {
    let got = match panic::catch_unwind(AssertUnwindSafe(|| run(grid))) {
        Ok(got) if got == expected => return,
        Ok(got) => format!("{got:?}"),
        Err(_) => "a panic (its message is above)".to_owned(),
    };
    let grid = Picture(grid);
    panic!("\nGiven:    {grid:?}\nCall:     {call}\nExpected: {expected:?}\nGot:      {got}\n");
}

/// A grid, shown as three rows with a dot for a blank. It does not depend on `print_grid`.
#[derive(PartialEq)]
pub struct Picture(pub Grid);

impl Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the grid")?;
        for row in self.0 {
            let [a, b, c] = row.map(|cell| match cell {
                Cell::Blank => '.',
                Cell::X => 'x',
                Cell::O => 'o',
            });
            write!(f, "\n            {a} {b} {c}")?;
        }
        Ok(())
    }
}

/// Text, shown a line at a time in quotes, so that spaces, line ends and colour codes can be seen.
#[derive(PartialEq)]
pub struct Text(pub String);

impl Debug for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} lines", self.0.lines().count())?;
        for line in self.0.split_inclusive('\n') {
            write!(f, "\n            {line:?}")?;
        }
        Ok(())
    }
}
