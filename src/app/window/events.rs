//! Opens the window and answers its events. Between events it sleeps.

use std::io::{self, Write};
use std::num::NonZeroU32;
use std::rc::Rc;

use softbuffer::{Context, Surface};
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowId};

use super::draw::scene;
use super::failure::{drawing_failure, fail_on_library_panic, failure};
use super::input::{Input, Request};
use super::layout::Layout;
use super::session::{Action, Session};
use super::{messages, opening};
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
    /// Set by events, so that a click just before a resize meets the board that it was aimed at.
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

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        // Opening may have made another window, to measure the screen with.
        let window = self.surface.as_ref().map(|it| Rc::clone(it.window()));
        let Some(window) = window.filter(|it| it.id() == id) else {
            return;
        };
        let looks = |app: &Self| {
            let (game, view) = (app.session.series().game(), app.session.view());
            (game.clone(), view.cloned(), app.hover(), app.size)
        };
        let before = looks(self);
        let answered = self.answer(event_loop, event);
        self.stop_on_failure(event_loop, answered);
        if looks(self) != before {
            window.request_redraw();
        }
    }
}

impl App {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<(), Failure> {
        let attributes = opening::attributes(self.session.shape(), event_loop);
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
        let canvas = scene(&self.session, self.hover(), width, height);
        let size = NonZeroU32::new(width).zip(NonZeroU32::new(height));
        let (Some(canvas), Some(size), Some(surface)) = (canvas, size, &mut self.surface) else {
            return Ok(());
        };
        surface.resize(size.0, size.1)?;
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
