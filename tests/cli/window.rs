//! The real window, on a display of its own.

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use assert_cmd::assert::OutputAssertExt;
use predicates::prelude::*;
use predicates::str::{contains, ends_with, starts_with};

use crate::launcher::*;

const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

fn window_on(display: &str) -> Command {
    let mut command = program();
    command.arg("--window").env("DISPLAY", display);
    command
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET");
    command.env("WINIT_X11_SCALE_FACTOR", "1");
    command
}

#[test]
fn without_a_display_a_plain_message_points_to_the_terminal_game() {
    let mut no_compositor = window_on("");
    no_compositor.env("WAYLAND_DISPLAY", format!("{SCRATCH}/no-such-socket"));
    for mut command in [window_on(""), window_on("no display"), no_compositor] {
        let plain = starts_with("tic-tac-toe: cannot show a window: ").and(contains(".rs").not());
        let advice = ends_with("\nThe terminal game needs no display: leave out --window.\n");
        command
            .assert()
            .code(1)
            .stdout("")
            .stderr(plain.and(advice));
    }
}

/// A process that is stopped however the test ends.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn wait_until(what: &str, mut done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !done() {
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(20));
    }
}

/// Waits for a colour on Xvfb's screen, which it keeps in a file in the XWD format.
fn wait_for_pixel(x: usize, y: usize, color: u32) {
    wait_until(&format!("{color:06x} at {x}, {y}"), || {
        let file = fs::read(format!("{SCRATCH}/Xvfb_screen0")).expect("the screen");
        let word = |at: usize| <[u8; 4]>::try_from(&file[at..at + 4]).expect("four bytes");
        let [header, row, palette] = [0, 48, 76].map(|at| u32::from_be_bytes(word(at)) as usize);
        u32::from_ne_bytes(word(header + palette * 12 + y * row + x * 4)) & 0xFF_FFFF == color
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool and the X11 libraries that the README lists"]
fn games_are_played_with_clicks_and_keys() {
    let xvfb = Command::new("Xvfb")
        .args("-displayfd 1 -nolisten tcp -terminate -screen 0 1280x1024x24".split(' '))
        .args(["-fbdir", SCRATCH])
        .stdout(Stdio::piped())
        .spawn();
    let mut xvfb = Running(xvfb.expect("Xvfb is installed"));
    let mut numbers = BufReader::new(xvfb.0.stdout.take().expect("a pipe")).lines();
    let display = format!(":{}", numbers.next().expect("a display").expect("text"));

    let xdotool = |words: &str| {
        let mut command = Command::new("xdotool");
        command
            .env("DISPLAY", &display)
            .args(words.split_whitespace());
        stdout(&command.assert().success())
    };
    // One command with no pause in it, so the clicks come as fast as they can.
    let click = |points: &[(u32, u32)]| {
        let click = |(x, y): &_| format!("mousemove {x} {y} mousedown 1 mouseup 1 ");
        xdotool(&points.iter().map(click).collect::<String>())
    };

    let game = window_on(&display).stdout(Stdio::piped()).spawn();
    let mut game = Running(game.expect("it starts"));
    wait_for_pixel(345, 869, 0x0B_74C4);
    let window = xdotool("search --name ^Tic-Tac-Toe$");
    assert!(xdotool(&format!("getwindowgeometry {window}")).contains("900x900"));
    xdotool(&format!("windowfocus --sync {window}"));

    // O takes row 3. Clicks on taken boxes are ignored, and so is the second half of the last
    // move's double click, though the button is under it by then.
    click(&[
        (299, 600),
        (0, 899),
        (0, 0),
        (150, 150),
        (300, 600),
        (450, 150),
    ]);
    click(&[(750, 870), (750, 870), (450, 450)]);
    wait_for_pixel(300, 750, 0x2A_2E37);

    // A rematch by the button, and a draw by keys, among which 0 and an early Enter do nothing.
    click(&[(700, 870)]);
    xdotool("key 1 2 3 0 Return 5 4 6 8 7 9 Return");

    // The board is now 600 wide and starts at 200. X takes column 2.
    xdotool(&format!("windowsize --sync {window} 1000 600"));
    wait_for_pixel(199, 300, 0xE4_DED1);
    click(&[
        (199, 100),
        (800, 100),
        (200, 100),
        (400, 100),
        (799, 100),
        (599, 300),
    ]);
    click(&[(200, 300), (500, 599)]);

    xdotool("key Escape");
    // Xvfb ends, and removes its socket, when its last client has gone.
    for Running(child) in [&mut game, &mut xvfb] {
        wait_until("the end", || child.try_wait().expect("a child").is_some());
    }
    assert_eq!(game.0.wait().expect("a child").code(), Some(0));
    let mut results = String::new();
    let output = game.0.stdout.as_mut().expect("a pipe");
    output.read_to_string(&mut results).expect("text");
    assert_eq!(
        results,
        "O won the game with row 3!\nThe game is a draw.\nX won the game with column 2!\n"
    );
}
