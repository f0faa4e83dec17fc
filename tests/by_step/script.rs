//! Pipes a short script into the game, and shows a student where the dialogue went wrong.

use std::time::Duration;

use assert_cmd::Command;

use crate::difference::first_difference;

/// Turns a hang into a failure. It is no test of speed.
const PATIENCE: Duration = Duration::from_secs(10);

/// A kind of line in the dialogue.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    NamePrompts,
    MovePrompts,
    Errors,
    GridRows,
    Wins,
    Draws,
    Scores,
    PlayAgainPrompts,
}

fn kind_of(line: &str) -> Option<Kind> {
    if line.contains("enter your name") {
        Some(Kind::NamePrompts)
    } else if line.contains("enter row and column") {
        // A prompt that got no answer shows only where the script ran out.
        (!line.ends_with(": ")).then_some(Kind::MovePrompts)
    } else if line.starts_with("Error") {
        Some(Kind::Errors)
    } else if line.ends_with('|') {
        Some(Kind::GridRows)
    } else if line.contains(" won the game") {
        Some(Kind::Wins)
    } else if line.contains("is a draw") {
        Some(Kind::Draws)
    } else if line.starts_with("Score") {
        Some(Kind::Scores)
    } else if line.starts_with("Play again?") {
        Some(Kind::PlayAgainPrompts)
    } else {
        None
    }
}

pub struct Script {
    typed: String,
    dialogue: String,
    /// What went to standard error.
    complaint: String,
    succeeded: bool,
}

impl Script {
    /// Types the lines, which are given with `|` between them.
    pub fn run(typed: &str) -> Self {
        let output = Command::new(env!("CARGO_BIN_EXE_tic-tac-toe"))
            .env("RUST_BACKTRACE", "0")
            .write_stdin(typed.replace('|', "\n") + "\n")
            .timeout(PATIENCE)
            .output()
            .expect("the game starts");
        Self {
            typed: typed.to_owned(),
            dialogue: String::from_utf8_lossy(&output.stdout).into_owned(),
            complaint: String::from_utf8_lossy(&output.stderr).into_owned(),
            succeeded: output.status.success(),
        }
    }

    /// The same after Enter for each name, so that no other step depends on the names.
    pub fn play(moves: &str) -> Self {
        Self::run(&format!("||{moves}"))
    }

    pub fn lines(&self, kinds: &[Kind]) -> Vec<&str> {
        let is_wanted = |line: &&str| kind_of(line).is_some_and(|kind| kinds.contains(&kind));
        self.dialogue.lines().filter(is_wanted).collect()
    }

    /// Looks only at these kinds of line, so that a mistake in another step does not fail this one.
    #[track_caller]
    pub fn expect(&self, kinds: &[Kind], expected: &[impl AsRef<str>]) {
        let expected: Vec<&str> = expected.iter().map(AsRef::as_ref).collect();
        if let Some(difference) = first_difference(&self.lines(kinds), &expected) {
            self.fail(&format!("Checked:  {kinds:?}\n{difference}"));
        }
    }

    #[track_caller]
    pub fn expect_success(&self) {
        if !self.succeeded {
            self.fail("Expected: exit code 0\nGot:      a failure\n");
        }
    }

    #[track_caller]
    fn fail(&self, report: &str) {
        let typed: Vec<&str> = self.typed.split('|').collect();
        let mut report = format!("\nTyped:    {typed:?}\n{report}");
        // Most scripts stop in mid-game on purpose, so that complaint is no clue.
        if !self.complaint.contains("input ended") {
            for line in self.complaint.trim().lines().take(4) {
                report += &format!("Stderr:   {line}\n");
            }
        }
        panic!("{report}");
    }
}
