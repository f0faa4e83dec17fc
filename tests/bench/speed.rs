//! `cargo bench`: times the release binary as a whole process, beside an empty Rust program.

#[path = "../common/built.rs"]
mod built;
#[path = "../common/random.rs"]
mod random;

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{array, env};

use built::scratch;
use random::Random;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const GAME: &str = "1 1\n2 1\n1 2\n2 2\n1 3\n";
const EXPLAIN: &[&str] = &["--explain"];
const PERFECT: &[&str] = &["--computer=perfect", "--computer-first"];

/// A program, its arguments and the file that it reads.
struct Case {
    program: PathBuf,
    args: &'static [&'static str],
    script: PathBuf,
}

fn main() -> Result<()> {
    // `cargo test --all-targets` starts this too, without the flag.
    if !env::args().any(|arg| arg == "--bench") {
        return Ok(());
    }
    let mut out = io::stdout();
    // Both programs are copied, since how a file was written changes how fast it is mapped.
    let game = copy(&built::game(), "game")?;
    let empty = copy(&build_empty_program()?, "empty")?;

    let one_game = series("plain", GAME, 1)?;
    let coached: String = GAME
        .lines()
        .map(|it| format!("hint\nmap\n{it}\n"))
        .collect();
    let [empty, five_moves, opening, explained] = medians(
        3001,
        [
            &Case::new(&empty, &[], &one_game),
            &Case::new(&game, &[], &one_game),
            &Case::new(&game, PERFECT, &write("quit.in", "Ann\nquit\n")?),
            &Case::new(&game, EXPLAIN, &series("coached", &coached, 1)?),
        ],
    )?;
    writeln!(out, "empty program: {:.0} µs", empty * 1e6)?;
    let mut compare = |name, time: f64| {
        let (micros, ratio) = (time * 1e6, time / empty);
        writeln!(out, "{name}: {micros:.0} µs, {ratio:.2} times as long")
    };
    compare("five-move game", five_moves)?;
    compare("perfect's opening move", opening)?;
    compare("explained game, with hints and maps", explained)?;

    for (name, args, moves, games) in [
        ("plain", &[][..], GAME, 50_000),
        ("coached", EXPLAIN, &coached, 5_000),
    ] {
        let short = Case::new(&game, args, &series(name, moves, games)?);
        let long = Case::new(&game, args, &series(name, moves, games * 10)?);
        let [short_time, long_time] = medians(5, [&short, &long])?;
        let (memory, ratio) = (short.peak_memory()?, long_time / short_time);
        writeln!(
            out,
            "{games} {name} games: {short_time:.2} s, peak memory {memory}"
        )?;
        let memory = long.peak_memory()?;
        writeln!(
            out,
            "ten times as many: {long_time:.2} s, peak memory {memory}, {ratio:.1} times as long"
        )?;
    }
    Ok(())
}

/// The median seconds of each case. Each round runs them all, in a new order.
fn medians<const N: usize>(rounds: usize, cases: [&Case; N]) -> Result<[f64; N]> {
    let mut random = Random(0x5EED_0004);
    let mut order: [usize; N] = array::from_fn(|index| index);
    let mut times = [const { Vec::new() }; N];
    for _ in 0..rounds {
        random.shuffle(&mut order);
        for index in order {
            times[index].push(cases[index].time()?);
        }
    }
    Ok(times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[rounds / 2]
    }))
}

impl Case {
    fn new(program: &Path, args: &'static [&'static str], script: &Path) -> Self {
        let (program, script) = (program.to_owned(), script.to_owned());
        Self {
            program,
            args,
            script,
        }
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        // Cargo's library path would slow both programs' loading, and so flatter the ratio.
        command.args(self.args).env_clear().stdout(Stdio::null());
        command
    }

    fn time(&self) -> Result<f64> {
        let mut command = self.command();
        command.stdin(File::open(&self.script)?);
        let start = Instant::now();
        let status = command.status()?;
        let seconds = start.elapsed().as_secs_f64();
        if !status.success() {
            return Err(format!("{command:?}: {status}").into());
        }
        Ok(seconds)
    }

    /// Linux's high-water mark, read when the whole script is sent and its pipe is still open.
    fn peak_memory(&self) -> Result<String> {
        let mut child = self.command().stdin(Stdio::piped()).spawn()?;
        let mut input = child.stdin.take().ok_or("no pipe")?;
        io::copy(&mut File::open(&self.script)?, &mut input)?;
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        drop(input);
        child.wait()?;
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        Ok(peak.unwrap_or("unknown").trim().to_owned())
    }
}

fn write(name: &str, text: &str) -> io::Result<PathBuf> {
    fs::write(scratch(name), text).map(|()| scratch(name))
}

fn copy(program: &Path, name: &str) -> io::Result<PathBuf> {
    let path = scratch(name).with_extension(env::consts::EXE_EXTENSION);
    fs::copy(program, &path).map(|_| path)
}

/// A script that plays the game this many times.
fn series(name: &str, game: &str, games: usize) -> io::Result<PathBuf> {
    let script = format!("Ann\nBob\n{}", vec![game; games].join("y\n"));
    write(&format!("{games}-{name}.in"), &script)
}

/// `fn main() {}`, built with the settings of this package's release profile.
fn build_empty_program() -> Result<PathBuf> {
    let program = scratch("empty-built");
    let status = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
        .args(["-Copt-level=3", "-Clto", "-Ccodegen-units=1"])
        .args(["-Cpanic=abort", "-Cstrip=symbols", "-o"])
        .args([&program, &write("empty.rs", "fn main() {}")?])
        .status()?;
    if !status.success() {
        return Err(format!("rustc: {status}").into());
    }
    Ok(program)
}
