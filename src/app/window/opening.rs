//! How large the window opens, and where.

use winit::dpi::{LogicalPosition, LogicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::window::{Window, WindowAttributes};

use super::layout::{BOARD, Shape};

/// What the screen must have to spare, in logical pixels.
const TITLE_AND_TASK_BARS: f32 = 80.0;

/// The window's title, and the size and place that suit the monitors.
pub fn attributes(shape: Shape, event_loop: &ActiveEventLoop) -> WindowAttributes {
    let logical = |it: &MonitorHandle| it.size().to_logical::<f32>(it.scale_factor()).into();
    let primary = event_loop.primary_monitor();
    // Only Wayland has no primary monitor.
    let screens = match primary {
        Some(_) => Vec::from_iter(event_loop.available_monitors().map(|it| logical(&it))),
        None => Vec::from_iter(wayland_screen(event_loop)),
    };
    let size = opening_size(shape, &screens);
    let attributes = Window::default_attributes()
        .with_title("Tic-Tac-Toe")
        .with_inner_size(LogicalSize::<f32>::from(size))
        .with_min_inner_size(LogicalSize::<f32>::from(minimum_size(size)));
    let place = primary.and_then(|it| Some((opening_place(size, logical(&it))?, it)));
    let Some(([x, y], monitor)) = place else {
        return attributes;
    };
    let corner = monitor.position().to_logical::<f32>(monitor.scale_factor());
    let place = LogicalPosition::new(corner.x + x, corner.y + y);
    attributes.with_position(place.to_physical::<i32>(monitor.scale_factor()))
}

/// Wayland gives a monitor's size without its rotation or exact scale, and winit can correct that
/// only on some desktops. So this measures a maximised window, which is never drawn or seen.
fn wayland_screen(event_loop: &ActiveEventLoop) -> Option<[f32; 2]> {
    // A desktop that names no size leaves this one, which is more than the game needs.
    let large = Window::default_attributes().with_inner_size(LogicalSize::new(2000, 2000));
    let probe = event_loop.create_window(large.with_maximized(true)).ok()?;
    let room = probe.inner_size().to_logical::<f32>(probe.scale_factor());
    // A maximised window stops short of the bars, but a screen's size includes them.
    Some([room.width, room.height + TITLE_AND_TASK_BARS])
}

/// The size to open the window with, so that it fits each of the screens. All in logical pixels.
fn opening_size(shape: Shape, screens: &[[f32; 2]]) -> [f32; 2] {
    let ([wide, high], mut height) = (shape.size(), BOARD);
    for screen in screens {
        let [across, down] = screen.map(|side| side - TITLE_AND_TASK_BARS);
        height = height.min(down).min(across * high / wide).max(90.0);
    }
    [height * wide / high, height]
}

/// The smallest size at which the text can be read, unless the window had to open smaller.
fn minimum_size([width, height]: [f32; 2]) -> [f32; 2] {
    let lowest = height.min(540.0);
    [width * lowest / height, lowest]
}

/// Where a window of this size must open to stay clear of a task bar: at the top, in the middle.
/// `None` if there is room to leave that to the system.
fn opening_place([width, height]: [f32; 2], screen: [f32; 2]) -> Option<[f32; 2]> {
    let crowded = screen[1] - height < 1.5 * TITLE_AND_TASK_BARS;
    crowded.then(|| [(screen[0] - width) / 2.0, 0.0])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_opens_smaller_only_on_a_small_screen() {
        for (screen, side, with_panel) in [
            (None, 900.0, [1500.0, 900.0]),
            (Some([1920.0, 1080.0]), 900.0, [1500.0, 900.0]),
            (Some([1280.0, 1024.0]), 900.0, [1200.0, 720.0]),
            (Some([1440.0, 900.0]), 820.0, [1360.0, 816.0]),
            (Some([768.0, 1024.0]), 688.0, [688.0, 413.0]),
            (Some([1024.0, 600.0]), 520.0, [867.0, 520.0]),
            (Some([0.0, 0.0]), 90.0, [150.0, 90.0]),
        ] {
            assert_eq!(opening_size(Shape::Board, screen.as_slice()), [side; 2]);
            let size = opening_size(Shape::BoardAndPanel, screen.as_slice());
            assert_eq!(size.map(f32::round), with_panel);
        }
    }

    #[test]
    fn the_window_fits_whichever_screen_it_opens_on() {
        let (large, small) = ([2560.0, 1440.0], [1366.0, 768.0]);
        for screens in [[large, small], [small, large]] {
            assert_eq!(opening_size(Shape::Board, &screens), [688.0; 2]);
        }
    }

    #[test]
    fn the_minimum_size_keeps_the_shape_and_never_outgrows_a_small_screen() {
        assert_eq!(minimum_size([900.0, 900.0]), [540.0, 540.0]);
        assert_eq!(minimum_size([1500.0, 900.0]), [900.0, 540.0]);
        assert_eq!(minimum_size([520.0, 520.0]), [520.0, 520.0]);
    }

    #[test]
    fn on_a_short_screen_the_window_opens_at_the_top() {
        for (screen, place) in [
            ([1024.0, 600.0], Some([252.0, 0.0])),
            ([1366.0, 768.0], Some([339.0, 0.0])),
            ([1600.0, 1000.0], Some([350.0, 0.0])),
            ([1280.0, 1024.0], None),
            ([768.0, 1024.0], None),
        ] {
            let size = opening_size(Shape::Board, &[screen]);
            assert_eq!(opening_place(size, screen), place);
        }
    }
}
