//! Pipes a short script into the game, and shows a student where the dialogue went wrong.

use std::env;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::dialogue::{Kind, PROMPTS, is_one_of, part_from_prints};
use crate::difference::{first_difference, lines_in_common};
use crate::guard::{self, GAME_DID_NOT_FINISH, Run, Wait, last_lines, last_prints};
use crate::{advice, built, queue};

const INPUT_ENDED: &str = "tic-tac-toe: input ended before the game did\n";

const RETURN: &str = "\
Got:      the program ended before it had sent the dialogue, as `process::exit` makes it do
Advice:   Do not call `process::exit`. Use `return` to leave `play_game`.
";
const USE_ASK_MOVE: &str = "\
Advice:   Get each move from `dialogue.ask_move(..)?`. If the code reads `io::stdin()`, take that
          out: the dialogue has taken all its lines already.
";

/// Once one test has waited out a loop, the others need not. No mark rests on this, since the marker
/// runs each test in a process of its own.
static LOOP_IS_PROVED: AtomicBool = AtomicBool::new(false);

pub struct Script {
    typed: Vec<String>,
    dialogue: Vec<String>,
    /// How many lines of the dialogue the tests may look at.
    checked: usize,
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
        let script = guard::short_then_long(
            |wait| match wait {
                Wait::Short => Self::attempt(&typed, wait),
                Wait::Long => Self::up_to_any_loop(&typed),
            },
            |script| script.run.finished() || LOOP_IS_PROVED.load(Relaxed),
        );
        script.expect_an_end();
        script.expect_the_dialogue();
        script.show_prints_if_asked();
        script
    }

    /// The same after Enter for each name, and with `quit` to finish. The dialogue is checked only up
    /// to that, so that no other step depends on the names or on how the program ends.
    #[track_caller]
    pub fn play(moves: &str) -> Self {
        let mut script = Self::run(&format!("||{moves}|quit"));
        let mut prompts = 0;
        for (index, line) in script.dialogue.iter().enumerate() {
            if is_one_of(&PROMPTS, line) {
                prompts += 1;
            }
            if prompts == script.typed.len() {
                script.checked = index;
                break;
            }
        }
        script
    }

    /// The whole script, or if it loops, no more of its moves than that takes.
    fn up_to_any_loop(typed: &[&str]) -> Self {
        for length in 2..typed.len() {
            let shorter = [&typed[..length], &["quit"]].concat();
            let script = Self::attempt(&shorter, Wait::Long);
            if !script.run.finished() {
                return script;
            }
        }
        Self::attempt(typed, Wait::Long)
    }

    fn attempt(typed: &[&str], wait: Wait) -> Self {
        let mut game = Command::new(built::game());
        let run = guard::run(&mut game, (typed.join("\n") + "\n").as_bytes(), wait);
        let (dialogue, printed) = part_from_prints(&run.stdout, typed[0]);
        Self {
            typed: typed.iter().map(|&line| line.to_owned()).collect(),
            dialogue: dialogue.lines().map(str::to_owned).collect(),
            checked: dialogue.lines().count(),
            printed,
            run,
        }
    }

    pub fn lines(&self, kinds: &[Kind]) -> Vec<&str> {
        let lines = self.dialogue[..self.checked].iter().map(String::as_str);
        lines.filter(|line| is_one_of(kinds, line)).collect()
    }

    /// Looks only at these kinds of line, so that a mistake in another step does not fail this one.
    #[track_caller]
    pub fn expect(&self, kinds: &[Kind], expected: &[impl AsRef<str>]) {
        let expected: Vec<&str> = expected.iter().map(AsRef::as_ref).collect();
        let got = self.lines(kinds);
        if let Some(difference) = first_difference(&got, &expected) {
            let kinds: Vec<&str> = kinds.iter().map(|kind| kind.in_words()).collect();
            let kinds = kinds.join(", or ");
            self.fail_and_advise(
                &format!("Checked:  only the lines that {kinds}\n{difference}"),
                self.advice_on(&got, &expected).unwrap_or_default(),
            );
        }
    }

    fn advice_on(&self, got: &[&str], expected: &[&str]) -> Option<&'static str> {
        if self.crashed() {
            return None;
        }
        let missing = expected.get(lines_in_common(got, expected))?;
        advice::on_missing(missing, &self.dialogue, Self::marks_go_astray)
    }

    /// It plays a game of its own, only to choose the advice for a test that has failed.
    fn marks_go_astray() -> bool {
        let script = Self::attempt(&["", "", advice::TELLING_MOVE, "quit"], Wait::Long);
        advice::misplaces_the_telling_move(&script.dialogue)
    }

    /// For a script from [`Self::play`] that ends no game. `kind` is a win or a draw.
    #[track_caller]
    pub fn expect_no(&self, kind: Kind) {
        if let Some(line) = self.lines(&[kind]).first() {
            self.fail(&format!("Expected: the game goes on\nGot:      {line:?}\n"));
        }
        if self.crashed() {
            self.fail("Expected: the game goes on\nGot:      a crash\n");
        }
        // The other kind of ending has a test of its own.
        let moves = self.typed.len() - 3;
        let asked = self.lines(&[Kind::MovePrompts]).len();
        if asked < moves && self.lines(&[Kind::Wins, Kind::Draws]).is_empty() {
            self.fail(&format!("Expected: {moves} turns\nGot:      {asked}\n"));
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
            self.fail_and_advise(
                &format!("Expected: when the input ends, {INPUT_ENDED:?} and exit code 1\n"),
                "Advice:   Put `?` after `ask_move(..)`. Do not unwrap its error, or drop it.\n",
            );
        }
    }

    #[track_caller]
    fn expect_an_end(&self) {
        if !self.run.finished() {
            LOOP_IS_PROVED.store(true, Relaxed);
            let said = self.lines(&[Kind::MovePrompts, Kind::Errors, Kind::GridRows]);
            let said = last_lines("Said:", &said.join("\n"));
            self.fail(&format!("{GAME_DID_NOT_FINISH}{said}"));
        }
    }

    /// The game holds its dialogue back, and sends it even after a panic, but not after an exit.
    #[track_caller]
    fn expect_the_dialogue(&self) {
        // Without a second name prompt, the rest of the dialogue passes for prints.
        let was_sent = self.lines(&[Kind::NamePrompts]).len() != 1
            || self.printed.contains("(x), enter row and column: ");
        // A crash has no code, or on Windows a much larger one.
        if !was_sent && matches!(self.exit_code(), Some(0..=255)) {
            self.fail(RETURN);
        }
    }

    /// Not unasked, or the prints of each script that passed would come ahead of a failure.
    #[allow(clippy::print_stdout, reason = "`--show-output` shows only this")]
    fn show_prints_if_asked(&self) {
        let flags = ["--show-output", "--nocapture", "--no-capture"];
        if env::args().any(|arg| flags.contains(&arg.as_str())) && !self.prints().is_empty() {
            println!("Typed:    {:?}\n{}", self.typed, self.prints());
        }
    }

    fn exit_code(&self) -> Option<i32> {
        self.run.status?.code()
    }

    fn crashed(&self) -> bool {
        !matches!(self.exit_code(), Some(0 | 1))
    }

    fn crashed_on_an_index(&self) -> bool {
        self.run.stderr.contains("index out of bounds")
    }

    /// Whether the game, as far as can be seen, has not asked for the first entry after the names.
    fn never_asked(&self) -> bool {
        if self.typed.len() < 3 || !self.lines(&[Kind::MovePrompts]).is_empty() {
            return false;
        }
        // A loop keeps the dialogue back, but the shortest script that loops shows where it is.
        let loops_at_once = !self.run.finished() && self.typed.len() == 3;
        loops_at_once || self.lines(&[Kind::NamePrompts]).len() == 2
    }

    fn prints(&self) -> String {
        last_prints(&self.printed, &self.run.stderr.replace(INPUT_ENDED, ""))
    }

    #[track_caller]
    pub fn fail(&self, report: &str) {
        self.fail_and_advise(report, "");
    }

    /// The advice gives way to any that the run itself calls for.
    #[track_caller]
    fn fail_and_advise(&self, report: &str, advice: &str) {
        let mut typed = format!("Typed:    {:?}\n", self.typed);
        if self.typed[0].is_empty() {
            typed += "          The first two are the players' names: \"\" is Enter alone.\n";
        }
        let advice = match self.run.advice_on_a_crash() {
            Some(advice) => advice,
            None if self.never_asked() => USE_ASK_MOVE,
            // Without the extras, `place_entry` panics at a 3.
            None if self.crashed_on_an_index() && Self::marks_go_astray() => advice::PLACE_THE_MARK,
            None => advice,
        };
        panic!("\n{typed}{report}{advice}{}", self.prints());
    }
}
