//! Makes one call, and shows a student what went wrong with it.

use std::fmt::{self, Debug};
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};

use super::apart::{announce, end_with};
use super::guard::{CALL_DID_NOT_FINISH, last_lines};
use crate::grid::{Cell, Grid};

/// Fails unless `run` gives what is expected for this grid. `call` is how the report names it.
pub fn check<T: PartialEq + Debug>(grid: Grid, call: &str, expected: T, run: impl Fn(Grid) -> T) {
    check_and_advise(grid, call, expected, run, |_| None);
}

/// The same, with any advice that `advise` has for what came. It is given `None` for a panic.
pub fn check_and_advise<T: PartialEq + Debug>(
    grid: Grid,
    call: &str,
    expected: T,
    run: impl Fn(Grid) -> T,
    advise: impl Fn(Option<&T>) -> Option<&'static str>,
) {
    let describe = || format!("Given:    {:?}\nCall:     {call}\n", Picture(grid));
    announce(describe);
    let result = panic::catch_unwind(AssertUnwindSafe(|| run(grid))).ok();
    let got = match &result {
        Some(got) if *got == expected => return,
        Some(got) => format!("{got:?}"),
        None => "a panic (its message is below)".to_owned(),
    };
    let advice = match advise(result.as_ref()) {
        Some(advice) => format!("Advice:   {advice}\n"),
        None => String::new(),
    };
    let verdict = format!("Expected: {expected:?}\nGot:      {got}\n{advice}");
    end_with(&describe(), &verdict);
}

/// Takes what `print_grid` writes, and fails the test at many times more than a grid.
#[derive(Default)]
pub struct Paper(pub Vec<u8>);

impl Write for Paper {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() > 10_000 {
            let written = last_lines("Written:", &String::from_utf8_lossy(&self.0));
            end_with("", &format!("{CALL_DID_NOT_FINISH}{written}"));
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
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

/// What `place_entry` gives, and the grid that it leaves.
#[derive(PartialEq)]
pub struct Entered(pub bool, pub Picture);

impl Debug for Entered {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, leaving {:?}", self.0, self.1)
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
