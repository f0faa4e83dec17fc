//! A display of a test's own, and the real window on it.

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use assert_cmd::assert::OutputAssertExt;

use crate::built::scratch;
use crate::launcher::*;

pub fn window_on(display: &str) -> Command {
    let mut command = program();
    command.arg("--window").env("DISPLAY", display);
    command
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET");
    command.env("WINIT_X11_SCALE_FACTOR", "1");
    command
}

/// A process that is stopped however the test ends.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub fn wait_until(what: &str, mut done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !done() {
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(20));
    }
}

pub struct Desktop {
    xvfb: Running,
    pub display: String,
    /// Where Xvfb keeps its screen, as a file in the XWD format.
    folder: String,
}

pub struct Window(Running);

impl Desktop {
    /// It lasts until its last client has gone. No two tests may give the same name. The screen is
    /// given as width, height and colour depth, such as `1280x1024x24`.
    pub fn start(name: &str, screen: &str) -> Self {
        let folder = scratch(name).display().to_string();
        fs::create_dir_all(&folder).expect("a folder");
        let xvfb = Command::new("Xvfb")
            .args("-displayfd 1 -nolisten tcp -terminate -screen 0".split(' '))
            .args([screen, "-fbdir", &folder])
            .stdout(Stdio::piped())
            .spawn();
        let mut xvfb = Running(xvfb.expect("Xvfb is installed"));
        let mut numbers = BufReader::new(xvfb.0.stdout.take().expect("a pipe")).lines();
        let display = format!(":{}", numbers.next().expect("a display").expect("text"));
        Self {
            xvfb,
            display,
            folder,
        }
    }

    /// Starts the game, and gives it the focus once the bar that says O is to play is at `bar`.
    pub fn open(&self, args: &[&str], bar: (usize, usize)) -> Window {
        let game = window_on(&self.display)
            .args(args)
            .stdout(Stdio::piped())
            .spawn();
        let game = Running(game.expect("it starts"));
        self.wait_for_pixel(bar.0, bar.1, 0x0B_74C4);
        self.on_window("windowfocus --sync %1");
        Window(game)
    }

    /// Runs a command line on this display, and gives its output.
    pub fn run(&self, line: &str) -> String {
        let mut words = line.split_whitespace();
        let mut command = Command::new(words.next().expect("a program"));
        stdout(
            &command
                .args(words)
                .env("DISPLAY", &self.display)
                .assert()
                .success(),
        )
    }

    /// Runs an xdotool command in which `%1` is the window.
    pub fn on_window(&self, command: &str) -> String {
        self.run(&format!("xdotool search --name ^Tic-Tac-Toe$ {command}"))
    }

    /// One command with no pause in it, so the clicks come as fast as they can.
    pub fn click(&self, points: &[(u32, u32)]) {
        let click = |(x, y): &_| format!(" mousemove {x} {y} mousedown 1 mouseup 1");
        self.run(&format!(
            "xdotool{}",
            points.iter().map(click).collect::<String>()
        ));
    }

    pub fn wait_for_pixel(&self, x: usize, y: usize, color: u32) {
        wait_until(&format!("{color:06x} at {x}, {y}"), || {
            let file = fs::read(format!("{}/Xvfb_screen0", self.folder)).expect("the screen");
            let word = |at: usize| <[u8; 4]>::try_from(&file[at..at + 4]).expect("four bytes");
            let [header, row, palette] =
                [0, 48, 76].map(|at| u32::from_be_bytes(word(at)) as usize);
            u32::from_ne_bytes(word(header + palette * 12 + y * row + x * 4)) & 0xFF_FFFF == color
        });
    }

    /// Presses Escape, and gives what the game wrote.
    pub fn quit(self, Window(mut game): Window) -> String {
        self.run("xdotool key Escape");
        wait_until("the end", || game.0.try_wait().expect("a child").is_some());
        assert_eq!(game.0.wait().expect("a child").code(), Some(0));
        let mut results = String::new();
        let output = game.0.stdout.as_mut().expect("a pipe");
        output.read_to_string(&mut results).expect("text");
        self.end();
        results
    }

    /// Lets Xvfb end by itself, so that it removes its socket.
    pub fn end(mut self) {
        wait_until("Xvfb", || {
            self.xvfb.0.try_wait().expect("a child").is_some()
        });
    }
}
