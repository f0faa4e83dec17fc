//! The size at which the window opens on two Wayland desktops, Weston and sway.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::desktop::{Running, wait_until, window_on};
use crate::launcher::patiently;

/// The name that sway gives its socket. Weston is told to use it too.
const SOCKET: &str = "wayland-1";

/// A folder for a desktop's socket. That path must be short, so it cannot be under `target`.
fn new_folder(name: &str) -> PathBuf {
    let folder = std::env::temp_dir().join(format!("tic-tac-toe-{name}-{}", std::process::id()));
    fs::create_dir_all(&folder).expect("a folder");
    folder
}

fn size_on_weston(screen: &str) -> [u32; 2] {
    let mut weston = Command::new("weston");
    weston
        .args([
            "--backend=headless-backend.so",
            "--use-pixman",
            "--no-config",
        ])
        .arg(format!("--socket={SOCKET}"))
        .args(screen.split(' '));
    opening_size(weston, &new_folder("weston"))
}

fn size_on_sway(resolution: &str) -> [u32; 2] {
    const NOBODY: u32 = 65_534;
    let folder = new_folder("sway");
    let config = folder.join("config");
    let floating = "for_window [title=.*] floating enable";
    let settings = format!("output * resolution {resolution}\n{floating}\nxwayland disable\n");
    fs::write(&config, settings).expect("a scratch file");
    let mut sway = Command::new("sway");
    sway.arg("--config").arg(&config);
    sway.envs([("WLR_BACKENDS", "headless"), ("WLR_RENDERER", "pixman")]);
    // sway does not run as root, which the tests may do.
    if fs::metadata(&folder).expect("the folder").uid() == 0 {
        chown(&folder, Some(NOBODY), Some(NOBODY)).expect("root may");
        sway.uid(NOBODY).gid(NOBODY);
    }
    opening_size(sway, &folder)
}

/// The width and height of the first picture that practice shows on this desktop.
fn opening_size(mut desktop: Command, folder: &Path) -> [u32; 2] {
    desktop.env("XDG_RUNTIME_DIR", folder).stderr(Stdio::null());
    let desktop = Running(desktop.spawn().expect("the desktop is installed"));
    let socket = folder.join(SOCKET);
    wait_until("the desktop", || socket.exists());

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
    drop((game, desktop));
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
        let [width, height] = size_on_weston(screen);
        let fits = widths.contains(&width) && heights.contains(&height);
        assert!(fits, "{width}x{height} on {screen}");
    }
}

#[test]
#[ignore = "needs sway"]
fn practice_fits_the_monitor_where_a_maximised_window_is_given_no_size() {
    assert_eq!(size_on_sway("1366x768"), [1147, 688]);
}
