//! The real window, played with a mouse and a keyboard.

use assert_cmd::assert::OutputAssertExt;
use predicates::prelude::*;
use predicates::str::{contains, ends_with, starts_with};

use crate::built::scratch;
use crate::desktop::{Desktop, window_on};

#[test]
fn without_a_display_a_plain_message_points_to_the_terminal_game() {
    let mut no_compositor = window_on("");
    no_compositor.env("WAYLAND_DISPLAY", scratch("no-such-socket"));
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

#[test]
#[ignore = "needs Xvfb, xdotool, setxkbmap and the X11 libraries that the README lists"]
fn a_bad_scale_factor_is_a_plain_failure() {
    for factor in ["1,5", "0"] {
        let desktop = Desktop::start("scale", "1280x1024x24");
        let mut command = window_on(&desktop.display);
        let cause = "tic-tac-toe: cannot show a window: `WINIT_X11_SCALE_FACTOR` invalid";
        let run = command.env("WINIT_X11_SCALE_FACTOR", factor).assert();
        run.code(1)
            .stderr(starts_with(cause).and(contains("panicked").not()));
        desktop.end();
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, setxkbmap and the X11 libraries that the README lists"]
fn a_colour_depth_that_cannot_be_drawn_on_is_a_plain_failure() {
    for screen in ["1280x1024x16", "1280x1024x30"] {
        let desktop = Desktop::start("depth", screen);
        let cause = starts_with("tic-tac-toe: cannot show a window: Visual 0x");
        let run = window_on(&desktop.display).assert();
        run.code(1).stderr(cause.and(contains("\"").not()));
        desktop.end();
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, setxkbmap and the X11 libraries that the README lists"]
fn games_are_played_with_clicks_and_keys() {
    let desktop = Desktop::start("plain", "1280x1024x24");
    let window = desktop.open(&[], (345, 869));
    assert!(
        desktop
            .on_window("getwindowgeometry %1")
            .contains("900x900")
    );

    // O takes row 3. Clicks on the bar and on taken boxes are ignored, and so is the second half
    // of the last move's double click.
    desktop.click(&[(450, 870), (0, 899), (750, 846)]);
    desktop.click(&[
        (299, 600),
        (0, 845),
        (0, 0),
        (150, 150),
        (300, 600),
        (450, 150),
    ]);
    desktop.click(&[(750, 845), (750, 845), (450, 450)]);
    desktop.wait_for_pixel(300, 750, 0x2A_2E37);

    // A double click on the button, and a draw by keys. 0, U and an early Enter do nothing.
    desktop.click(&[(700, 870), (700, 870)]);
    desktop.run("xdotool key 1 2 3 0 Return u 5 4 6 8 7 9 Return");

    // The board is now 600 wide and starts at 200. X takes column 2.
    desktop.on_window("windowsize --sync %1 1000 600");
    desktop.wait_for_pixel(199, 300, 0xE4_DED1);
    desktop.click(&[
        (199, 100),
        (800, 100),
        (200, 100),
        (400, 100),
        (799, 100),
        (599, 300),
    ]);
    desktop.click(&[(200, 300), (500, 563)]);

    assert_eq!(
        desktop.quit(window),
        "O won the game with row 3!\nThe game is a draw.\nX won the game with column 2!\n"
    );
}

#[test]
#[ignore = "needs Xvfb, xdotool, setxkbmap and the X11 libraries that the README lists"]
fn a_key_that_is_held_as_the_focus_comes_does_nothing_until_it_is_pressed_again() {
    let desktop = Desktop::start("held", "1280x1024x24");
    let window = desktop.open(&[], (345, 869));
    let root = desktop.run("xdotool search --maxdepth 0 --name .*");
    for key in ["Escape", "9"] {
        // Keys go to the window under the pointer while the root window has the focus.
        desktop.run(&format!(
            "xdotool mousemove 1000 1000 windowfocus {root} keydown {key}"
        ));
        // Xvfb starts to repeat a key after 0.66 s.
        desktop.on_window(&format!("windowfocus --sync %1 sleep 1 keyup {key}"));
    }
    desktop.run("xdotool key 7 1 8 2 9");
    assert_eq!(desktop.quit(window), "O won the game with row 3!\n");
}

#[test]
#[ignore = "needs Xvfb, xdotool, setxkbmap and the X11 libraries that the README lists"]
fn practice_is_played_on_a_short_screen_with_a_french_keyboard() {
    // The window is 867x520, at the top and in the middle, so that its bar ends above 520.
    let desktop = Desktop::start("french", "1024x600x24");
    let window = desktop.open(&["--explain", "--alternate"], (100, 502));
    let geometry = desktop.on_window("getwindowgeometry %1");
    assert!(
        geometry.contains(": 79,0 ") && geometry.contains("867x520"),
        "{geometry}"
    );

    // Keys go by their codes. 47 is M only on the French layout, and it turns the map on.
    desktop.run("setxkbmap fr");
    desktop.run("xdotool key 47");
    desktop.wait_for_pixel(216, 11, 0x7D_7666);

    // Shortcuts on 7 and 8 do nothing. Then the top row, with and without Shift: O takes row 1.
    desktop.run("xdotool key ctrl+16 alt+17 10 shift+13 11 14 12");
    // The Undo button, and the same win again.
    desktop.click(&[(813, 502)]);
    // Once more by Ctrl+Z, with Z where a US keyboard has W.
    desktop.run("xdotool key 12 ctrl+25 12");
    // R goes back to move 2, and X takes row 2 by keypad.
    desktop.run("xdotool key 27 83 88 84 81 85");
    // Space plays again, and X starts.
    desktop.run("xdotool key space 16 13 17 14 18");
    assert_eq!(
        desktop.quit(window).replace(" won the game with", ""),
        "O row 1!\nO row 1!\nO row 1!\nX row 2!\nX row 3!\n"
    );
}

#[test]
#[ignore = "needs Xvfb, xdotool, setxkbmap and the X11 libraries that the README lists"]
fn a_symbol_typed_with_alt_gr_is_neither_a_tool_nor_a_box() {
    let desktop = Desktop::start("german", "1920x1080x24");
    let window = desktop.open(&["--practice"], (345, 875));
    desktop.run("setxkbmap de");
    // By their codes: 1, then AltGr with U and with 7, then 4 2 5 3.
    desktop.run("xdotool key 10 keydown 108 key 30 key 16 keyup 108 key 13 11 14 12");
    assert_eq!(desktop.quit(window), "O won the game with row 1!\n");
}

#[test]
#[ignore = "needs Xvfb, xdotool, xrandr and the X11 libraries that the README lists"]
fn with_no_active_monitor_the_window_opens_on_the_screen() {
    let desktop = Desktop::start("headless", "1920x1080x24");
    // Xvfb would end with its last client, so one game stays open meanwhile. It is given X's turn
    // and another name, so that it is not taken for the second.
    let first = desktop.open(&[], (345, 869));
    desktop.click(&[(450, 450)]);
    desktop.wait_for_pixel(20, 875, 0xD0_5400);
    desktop.run("xrandr --output screen --off --fb 1920x1080");
    desktop.on_window("set_window --name First %1");
    let window = desktop.open(&["--practice"], (20, 875));
    drop(first);
    let geometry = desktop.on_window("getwindowgeometry %1");
    assert!(geometry.contains(": 0,0 "), "{geometry}");
    assert_eq!(desktop.quit(window), "");
}
