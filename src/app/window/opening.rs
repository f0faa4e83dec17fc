//! How large the window opens, and where.

use winit::dpi::{LogicalPosition, LogicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::window::{Window, WindowAttributes};

use super::layout::{BOARD, Shape};

/// Every size here is in logical pixels.
type Size = LogicalSize<f32>;

/// What the screen must have to spare.
const TITLE_AND_TASK_BARS: f32 = 80.0;
/// Below this height the text is hard to read.
const READABLE_HEIGHT: f32 = 540.0;
/// However small the screen claims to be.
const LEAST_HEIGHT: f32 = 90.0;

/// The window's title, and the size and place that suit the monitors.
pub fn attributes(shape: Shape, event_loop: &ActiveEventLoop) -> WindowAttributes {
    let size = opening_size(shape, &screens(event_loop));
    let attributes = Window::default_attributes()
        .with_title("Tic-Tac-Toe")
        .with_inner_size(size)
        .with_min_inner_size(minimum_size(size));
    let Some(monitor) = event_loop.primary_monitor() else {
        return attributes;
    };
    let Some(left) = opening_left(size, size_of(&monitor)) else {
        return attributes;
    };
    let corner = monitor.position().to_logical::<f32>(monitor.scale_factor());
    let place = LogicalPosition::new(corner.x + left, corner.y);
    attributes.with_position(place.to_physical::<i32>(monitor.scale_factor()))
}

/// The screens that the window may open on. On X11 with no active monitor there are none.
fn screens(event_loop: &ActiveEventLoop) -> Vec<Size> {
    // Only Wayland has no primary monitor.
    if event_loop.primary_monitor().is_none() {
        if let Some(screen) = wayland_screen(event_loop) {
            return vec![screen];
        }
    }
    let monitors = event_loop.available_monitors();
    monitors.map(|monitor| size_of(&monitor)).collect()
}

fn size_of(monitor: &MonitorHandle) -> Size {
    monitor.size().to_logical(monitor.scale_factor())
}

/// Wayland gives a monitor's size without its rotation or exact scale, and winit can correct that
/// only on some desktops. So this measures a maximised window, which is never drawn or seen.
/// `None` if the desktop names no size for it, as sway does not.
fn wayland_screen(event_loop: &ActiveEventLoop) -> Option<Size> {
    // No screen is likely to have just this much room.
    let asked = Size::new(2000.0, 2000.0);
    let attributes = Window::default_attributes()
        .with_inner_size(asked)
        .with_maximized(true);
    let probe = event_loop.create_window(attributes).ok()?;
    let room: Size = probe.inner_size().to_logical(probe.scale_factor());
    if room == asked {
        return None;
    }
    // A maximised window stops short of the bars, but a screen's size includes them.
    Some(Size::new(room.width, room.height + TITLE_AND_TASK_BARS))
}

/// The size to open the window with, so that it fits each of the screens.
fn opening_size(shape: Shape, screens: &[Size]) -> Size {
    let mut height = BOARD;
    for screen in screens {
        let room_across = screen.width - TITLE_AND_TASK_BARS;
        let room_down = screen.height - TITLE_AND_TASK_BARS;
        height = height.min(room_down);
        height = height.min(room_across * shape.height() / shape.width());
    }
    height = height.max(LEAST_HEIGHT);
    Size::new(height * shape.width() / shape.height(), height)
}

/// The smallest size at which the text can be read, unless the window had to open smaller.
fn minimum_size(opening: Size) -> Size {
    let height = opening.height.min(READABLE_HEIGHT);
    Size::new(opening.width * height / opening.height, height)
}

/// To stay clear of a task bar, a window may have to open at the top, in the middle. This gives its
/// left edge then, or `None` if there is room to leave its place to the system.
fn opening_left(window: Size, screen: Size) -> Option<f32> {
    if screen.height - window.height >= 1.5 * TITLE_AND_TASK_BARS {
        return None;
    }
    // The screen may seem the narrower: for X11 with no active monitor, winit makes one up of 1x1.
    let spare_width = (screen.width - window.width).max(0.0);
    Some(spare_width / 2.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_opens_smaller_only_on_a_small_screen() {
        for (screen, side, with_panel) in [
            (None, 900, [1500, 900]),
            (Some([1920, 1080]), 900, [1500, 900]),
            (Some([1280, 1024]), 900, [1200, 720]),
            (Some([1440, 900]), 820, [1360, 816]),
            (Some([768, 1024]), 688, [688, 413]),
            (Some([1024, 600]), 520, [867, 520]),
            (Some([0, 0]), 90, [150, 90]),
        ] {
            let screen = screen.map(Size::from);
            let rounded = |shape| <[u32; 2]>::from(opening_size(shape, screen.as_slice()));
            assert_eq!(rounded(Shape::Board), [side; 2]);
            assert_eq!(rounded(Shape::BoardAndPanel), with_panel);
        }
    }

    #[test]
    fn the_window_fits_whichever_screen_it_opens_on() {
        let large = Size::new(2560.0, 1440.0);
        let small = Size::new(1366.0, 768.0);
        for screens in [[large, small], [small, large]] {
            assert_eq!(
                opening_size(Shape::Board, &screens),
                Size::new(688.0, 688.0)
            );
        }
    }

    #[test]
    fn the_minimum_size_keeps_the_shape_and_never_outgrows_a_small_screen() {
        for (opening, minimum) in [
            ([900, 900], [540, 540]),
            ([1500, 900], [900, 540]),
            ([520, 520], [520, 520]),
        ] {
            assert_eq!(minimum_size(Size::from(opening)), Size::from(minimum));
        }
    }

    #[test]
    fn the_window_never_opens_to_the_left_of_the_screen() {
        for shape in [Shape::Board, Shape::BoardAndPanel] {
            let size = opening_size(shape, &[]);
            assert_eq!(opening_left(size, Size::new(1.0, 1.0)), Some(0.0));
        }
    }

    #[test]
    fn on_a_short_screen_the_window_opens_at_the_top() {
        for (screen, left) in [
            ([1024, 600], Some(252.0)),
            ([1366, 768], Some(339.0)),
            ([1600, 1000], Some(350.0)),
            ([1280, 1024], None),
            ([768, 1024], None),
        ] {
            let screen = Size::from(screen);
            let size = opening_size(Shape::Board, &[screen]);
            assert_eq!(opening_left(size, screen), left);
        }
    }
}
