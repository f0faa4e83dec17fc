//! Opens the window and answers its events. Between events it sleeps.

use std::io::{self, Write};
use std::num::NonZeroU32;
use std::rc::Rc;

use softbuffer::{Context, Surface};
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalPosition, LogicalSize, PhysicalSize};
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::monitor::MonitorHandle;
use winit::window::{Window, WindowAttributes, WindowId};

use super::draw::scene;
use super::failure::{drawing_failure, fail_on_library_panic, failure};
use super::input::{Input, Request};
use super::layout::{Layout, Shape, minimum_size, opening_place, opening_size};
use super::messages;
use super::session::{Action, Session};
use crate::app::failure::Failure;
use crate::app::options::Options;

/// Task 4. Plays until the window is closed.
pub fn play_tic_tac_toe(options: Options) -> Result<(), Failure> {
    fail_on_library_panic();
    let event_loop = EventLoop::new().map_err(failure)?;
    let mut app = App {
        session: Session::new(options.mode, options.seating),
        surface: None,
        size: PhysicalSize::default(),
        input: Input::default(),
        result: Ok(()),
    };
    event_loop.run_app(&mut app).map_err(failure)?;
    app.result
}

struct App {
    session: Session,
    /// It owns the window.
    surface: Option<Surface<Rc<Window>, Rc<Window>>>,
    /// As of the event in hand, so that a click just before a resize meets the board it was aimed at.
    size: PhysicalSize<u32>,
    input: Input,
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
            let (game, view) = (app.session.series().game(), app.session.view());
            (game.clone(), view.cloned(), app.hover(), app.size)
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
        let attributes = attributes(self.session.shape(), event_loop);
        let window = Rc::new(event_loop.create_window(attributes).map_err(failure)?);
        self.size = window.inner_size();
        let context = Context::new(Rc::clone(&window)).map_err(drawing_failure)?;
        self.surface = Some(Surface::new(&context, window).map_err(drawing_failure)?);
        Ok(())
    }

    fn answer(&mut self, event_loop: &ActiveEventLoop, event: WindowEvent) -> Result<(), Failure> {
        let mut outcome = None;
        match event {
            WindowEvent::RedrawRequested => self.draw().map_err(drawing_failure)?,
            WindowEvent::Resized(size) => self.size = size,
            event => match self.input.read(event) {
                Some(Request::Click(ends)) => outcome = self.session.click(&self.layout(), ends),
                Some(Request::Act(action)) => outcome = self.session.act(action),
                Some(Request::Quit) => event_loop.exit(),
                None => {}
            },
        }
        if let Some(outcome) = outcome {
            writeln!(io::stdout(), "{}", messages::report(outcome)).map_err(Failure::Write)?;
        }
        Ok(())
    }

    fn draw(&mut self) -> Result<(), softbuffer::SoftBufferError> {
        let PhysicalSize { width, height } = self.size;
        let (Some(canvas), Some(surface), Some(width), Some(height)) = (
            scene(&self.session, self.hover(), width, height),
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
        Layout::new(self.session.shape(), self.size.width, self.size.height)
    }

    fn hover(&self) -> Option<Action> {
        self.session.action_at(&self.layout(), self.input.hover()?)
    }

    fn stop_on_failure(&mut self, event_loop: &ActiveEventLoop, result: Result<(), Failure>) {
        if result.is_err() {
            self.result = result;
            event_loop.exit();
        }
    }
}

/// The window's title, and the size and place that suit the monitors.
fn attributes(shape: Shape, event_loop: &ActiveEventLoop) -> WindowAttributes {
    let logical = |it: &MonitorHandle| it.size().to_logical::<f32>(it.scale_factor()).into();
    let primary = event_loop.primary_monitor();
    let mut screens = Vec::new();
    // Wayland has none. Its sizes ignore rotation and fractional scales, so winit does the fitting.
    if primary.is_some() {
        screens.extend(event_loop.available_monitors().map(|it| logical(&it)));
    }
    let size = opening_size(shape, &screens);
    let attributes = Window::default_attributes()
        .with_title(messages::TITLE)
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
