//! The size at which the window opens on a Wayland desktop, which Weston provides.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::desktop::{Running, wait_until, window_on};
use crate::launcher::patiently;

/// The width and height of the first picture that practice shows on this kind of screen.
fn opening_size(screen: &str) -> [u32; 2] {
    // A socket's path must be short, so it cannot be under `target`.
    let folder = std::env::temp_dir().join(format!("tic-tac-toe-{}", std::process::id()));
    fs::create_dir_all(&folder).expect("a folder");
    let weston = Command::new("weston")
        .args("--backend=headless-backend.so --use-pixman --no-config --socket=desk".split(' '))
        .args(screen.split(' '))
        .env("XDG_RUNTIME_DIR", &folder)
        .stderr(Stdio::null())
        .spawn();
    let weston = Running(weston.expect("Weston is installed"));
    let socket = folder.join("desk");
    wait_until("Weston", || socket.exists());

    // With this setting, the Wayland library writes every request to standard error.
    let mut game = window_on("");
    game.env("WAYLAND_DISPLAY", socket)
        .env("WAYLAND_DEBUG", "1");
    let mut game = Running(
        game.arg("--practice")
            .stderr(Stdio::piped())
            .spawn()
            .expect("it starts"),
    );
    let requests = BufReader::new(game.0.stderr.take().expect("a pipe"));
    let size = patiently(move || {
        for request in requests.lines().map_while(Result::ok) {
            // The arguments are the buffer, its offset, its width and its height.
            if let Some((_, arguments)) = request.split_once(".create_buffer(") {
                let numbers =
                    Vec::from_iter(arguments.split(", ").filter_map(|it| it.parse().ok()));
                // The frame's pieces are thin.
                match numbers[..] {
                    [_, width, height, ..] if width > 100 && height > 100 => {
                        return [width, height];
                    }
                    _ => {}
                }
            }
        }
        panic!("the game ended without a picture");
    });
    drop((game, weston));
    fs::remove_dir_all(folder).expect("its own folder");
    size
}

#[test]
#[ignore = "needs Weston"]
fn practice_fits_a_rotated_or_small_screen() {
    for (screen, widths, heights) in [
        ("--width=1920 --height=1080", 1500..=1500, 900..=900),
        (
            "--width=1080 --height=1920 --transform=rotate-90",
            1500..=1500,
            900..=900,
        ),
        (
            "--width=1920 --height=1080 --transform=rotate-90",
            950..=1080,
            570..=650,
        ),
        ("--width=1024 --height=600", 830..=1024, 500..=570),
    ] {
        let [width, height] = opening_size(screen);
        let fits = widths.contains(&width) && heights.contains(&height);
        assert!(fits, "{width}x{height} on {screen}");
    }
}
