//! Pipes a short script into the game, and shows a student where the dialogue went wrong.

use std::process::Command;

use crate::dialogue::{Kind, PROMPTS, is_one_of, part_from_prints};
use crate::difference::first_difference;
use crate::guard::{self, DID_NOT_FINISH, Run, last_lines};
use crate::queue;

const INPUT_ENDED: &str = "tic-tac-toe: input ended before the game did\n";

pub struct Script {
    typed: Vec<String>,
    dialogue: Vec<String>,
    /// What the student's own code wrote to standard output.
    printed: String,
    run: Run,
}

impl Script {
    /// Types the lines, which are given with `|` between them. Then the input ends.
    #[track_caller]
    pub fn run(typed: &str) -> Self {
        queue::wait_for_turn();
        let typed: Vec<&str> = typed.split('|').collect();
        let script = Self::attempt(&typed);
        if script.run.status.is_some() {
            return script;
        }
        // See it again before saying so, and with no more moves than it takes.
        for length in 2..typed.len() {
            Self::attempt(&[&typed[..length], &["quit"]].concat()).expect_an_end();
        }
        let script = Self::attempt(&typed);
        script.expect_an_end();
        script
    }

    /// The same after Enter for each name, and with `quit` to finish. The dialogue is kept only up
    /// to that, so that no other step depends on the names or on how the program ends.
    #[track_caller]
    pub fn play(moves: &str) -> Self {
        let mut script = Self::run(&format!("||{moves}|quit"));
        let mut prompts = 0;
        script.dialogue.retain(|line| {
            if is_one_of(&PROMPTS, line) {
                prompts += 1;
            }
            prompts < script.typed.len()
        });
        script
    }

    fn attempt(typed: &[&str]) -> Self {
        let mut game = Command::new(env!("CARGO_BIN_EXE_tic-tac-toe"));
        let run = guard::run(&mut game, (typed.join("\n") + "\n").as_bytes());
        let (dialogue, printed) = part_from_prints(&run.stdout, typed[0]);
        Self {
            typed: typed.iter().map(|&line| line.to_owned()).collect(),
            dialogue: dialogue.lines().map(str::to_owned).collect(),
            printed,
            run,
        }
    }

    pub fn lines(&self, kinds: &[Kind]) -> Vec<&str> {
        let lines = self.dialogue.iter().map(String::as_str);
        lines.filter(|line| is_one_of(kinds, line)).collect()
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
    pub fn expect_no(&self, kind: Kind) {
        if let Some(line) = self.lines(&[kind]).first() {
            self.fail(&format!("Expected: the game goes on\nGot:      {line:?}\n"));
        }
        if !matches!(self.exit_code(), Some(0 | 1)) {
            self.fail("Expected: the game goes on\nGot:      a crash\n");
        }
    }

    #[track_caller]
    pub fn expect_success(&self) {
        if self.exit_code() != Some(0) {
            self.fail("Expected: exit code 0\nGot:      a failure\n");
        }
    }

    #[track_caller]
    pub fn expect_input_ended(&self) {
        if self.exit_code() != Some(1) || !self.run.stderr.ends_with(INPUT_ENDED) {
            self.fail(&format!(
                "Expected: when the input ends, {INPUT_ENDED:?} and exit code 1\n\
                 Advice:   Put `?` after `ask_move(..)`. Do not unwrap its error, or drop it.\n"
            ));
        }
    }

    #[track_caller]
    fn expect_an_end(&self) {
        if self.run.status.is_none() {
            guard::wait_less_from_now_on();
            let said = self.lines(&[Kind::MovePrompts, Kind::Errors, Kind::GridRows]);
            let said = last_lines("Said:", &said.join("\n"));
            self.fail(&format!("Got:      {DID_NOT_FINISH}\n{said}"));
        }
    }

    fn exit_code(&self) -> Option<i32> {
        self.run.status?.code()
    }

    #[track_caller]
    pub fn fail(&self, report: &str) {
        let printed = last_lines("Printed:", &self.printed);
        let stderr = last_lines("Stderr:", &self.run.stderr.replace(INPUT_ENDED, ""));
        panic!("\nTyped:    {:?}\n{report}{printed}{stderr}", self.typed);
    }
}
