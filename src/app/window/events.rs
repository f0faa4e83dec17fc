//! Opens the window and answers its events. Between events it sleeps.

use std::io::{self, Write};
use std::num::NonZeroU32;
use std::rc::Rc;
use std::time::Instant;

use softbuffer::{Context, Surface};
use tic_tac_toe::{Outcome, Square};
use tiny_skia::Point;
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event::{ElementState, KeyEvent, MouseButton, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::keyboard::{Key, NamedKey};
use winit::window::{Window, WindowId};

use super::coach::Tool;
use super::error::{fail_on_panic, failure};
use super::layout::{Layout, opening_size};
use super::paint::paint;
use super::table::{Action, Table};
use super::words;
use crate::app::failure::Failure;
use crate::app::options::Options;

/// Task 4. Plays until the window is closed.
pub fn play_tic_tac_toe(options: Options) -> Result<(), Failure> {
    let event_loop = fail_on_panic(EventLoop::new).map_err(failure)?;
    let mut app = App {
        table: Table::new(options.mode, options.seating),
        surface: None,
        size: PhysicalSize::default(),
        pointer: None,
        result: Ok(()),
    };
    event_loop.run_app(&mut app).map_err(failure)?;
    app.result
}

struct App {
    table: Table,
    /// It owns the window.
    surface: Option<Surface<Rc<Window>, Rc<Window>>>,
    /// As of the event in hand, so that a click just before a resize meets the board it was aimed at.
    size: PhysicalSize<u32>,
    pointer: Option<Point>,
    result: Result<(), Failure>,
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.surface.is_none() {
            let opened = self.open(event_loop);
            self.stop_on_failure(event_loop, opened);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let looks = |app: &Self| {
            let (game, page) = (app.table.series().game(), app.table.page());
            (game.clone(), page.cloned(), app.hover(), app.size)
        };
        let before = looks(self);
        let answered = self.answer(event_loop, event);
        self.stop_on_failure(event_loop, answered);
        if let Some(surface) = self.surface.as_ref().filter(|_| looks(self) != before) {
            surface.window().request_redraw();
        }
    }
}

impl App {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<(), Failure> {
        // Wayland has no primary monitor.
        let monitor = event_loop
            .primary_monitor()
            .or_else(|| event_loop.available_monitors().next());
        let screen = monitor.map(|it| it.size().to_logical::<f32>(it.scale_factor()).into());
        let [width, height] = opening_size(self.table.shape(), screen);
        let attributes = Window::default_attributes()
            .with_title(words::TITLE)
            .with_inner_size(LogicalSize::new(width, height));
        let window = Rc::new(event_loop.create_window(attributes).map_err(failure)?);
        self.size = window.inner_size();
        let context = Context::new(Rc::clone(&window)).map_err(failure)?;
        self.surface = Some(Surface::new(&context, window).map_err(failure)?);
        Ok(())
    }

    fn answer(&mut self, event_loop: &ActiveEventLoop, event: WindowEvent) -> Result<(), Failure> {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::RedrawRequested => self.draw().map_err(failure)?,
            WindowEvent::Resized(size) => self.size = size,
            WindowEvent::CursorLeft { .. } => self.pointer = None,
            WindowEvent::CursorMoved { position, .. } => {
                self.pointer = Some(Point::from_xy(position.x as f32, position.y as f32));
            }
            WindowEvent::MouseInput {
                state: ElementState::Pressed,
                button: MouseButton::Left,
                ..
            } => {
                let (layout, now) = (self.layout(), Instant::now());
                report(
                    self.pointer
                        .and_then(|at| self.table.click(&layout, at, now)),
                )?;
            }
            // A synthetic press is of a key that was already down when the window got the focus.
            WindowEvent::KeyboardInput {
                event:
                    KeyEvent {
                        logical_key,
                        state: ElementState::Pressed,
                        repeat: false,
                        ..
                    },
                is_synthetic: false,
                ..
            } => match logical_key {
                Key::Named(NamedKey::Escape) => event_loop.exit(),
                Key::Named(NamedKey::Enter) => report(self.table.act(Action::PlayAgain))?,
                Key::Character(text) => report(typed(&text).and_then(|it| self.table.act(it)))?,
                _ => {}
            },
            _ => {}
        }
        Ok(())
    }

    fn draw(&mut self) -> Result<(), softbuffer::SoftBufferError> {
        let PhysicalSize { width, height } = self.size;
        let (Some(canvas), Some(surface), Some(width), Some(height)) = (
            paint(&self.table, self.hover(), width, height),
            &mut self.surface,
            NonZeroU32::new(width),
            NonZeroU32::new(height),
        ) else {
            return Ok(());
        };
        surface.resize(width, height)?;
        let mut buffer = surface.buffer_mut()?;
        for (target, pixel) in buffer.iter_mut().zip(canvas.pixels()) {
            *target = pixel;
        }
        buffer.present()
    }

    fn layout(&self) -> Layout {
        Layout::new(self.table.shape(), self.size.width, self.size.height)
    }

    fn hover(&self) -> Option<Action> {
        self.table.action_at(&self.layout(), self.pointer?)
    }

    fn stop_on_failure(&mut self, event_loop: &ActiveEventLoop, result: Result<(), Failure>) {
        if result.is_err() {
            self.result = result;
            event_loop.exit();
        }
    }
}

fn typed(text: &str) -> Option<Action> {
    Some(match text.to_ascii_lowercase().as_str() {
        "h" => Action::Use(Tool::Hint),
        "m" => Action::Use(Tool::Map),
        "u" => Action::Use(Tool::Undo),
        "r" => Action::Use(Tool::Retry),
        _ => Action::Play(
            Square::all()
                .into_iter()
                .find(|&at| words::numeral(at) == text)?,
        ),
    })
}

fn report(outcome: Option<Outcome>) -> Result<(), Failure> {
    let Some(outcome) = outcome else {
        return Ok(());
    };
    writeln!(io::stdout(), "{}", words::report(outcome)).map_err(Failure::Write)
}
