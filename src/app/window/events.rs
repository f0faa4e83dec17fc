//! Opens the window and answers its events. Between events it sleeps.

use std::io::{self, Write};
use std::num::NonZeroU32;
use std::rc::Rc;

use softbuffer::{Context, Surface};
use tic_tac_toe::Game;
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowId};

use super::action::Action;
use super::draw::scene;
use super::failure::{drawing_failure, fail_on_library_panic, failure};
use super::input::{Input, Request};
use super::layout::Layout;
use super::practice::View;
use super::session::Session;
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

/// All that the picture depends on. It is drawn again only when some of this has changed.
#[derive(PartialEq)]
struct Appearance {
    game: Game,
    view: Option<View>,
    hover: Option<Action>,
    size: PhysicalSize<u32>,
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.surface.is_none() {
            let opened = self.open(event_loop);
            self.stop_on_failure(event_loop, opened);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        let Some(surface) = &self.surface else {
            return;
        };
        let window = Rc::clone(surface.window());
        // Opening may have made another window, to measure the screen with.
        if window.id() != id {
            return;
        }
        let before = self.appearance();
        let answered = self.answer(event_loop, event);
        self.stop_on_failure(event_loop, answered);
        if self.appearance() != before {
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
                Some(Request::Click { down, up }) => {
                    outcome = self.session.click(&self.layout(), down, up);
                }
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
        let hover = self.hover();
        let Some(surface) = &mut self.surface else {
            return Ok(());
        };
        // A window with no pixels has nothing to show.
        let Some(width) = NonZeroU32::new(self.size.width) else {
            return Ok(());
        };
        let Some(height) = NonZeroU32::new(self.size.height) else {
            return Ok(());
        };
        let Some(canvas) = scene(&self.session, hover, width.get(), height.get()) else {
            return Ok(());
        };
        surface.resize(width, height)?;
        let mut buffer = surface.buffer_mut()?;
        for (target, pixel) in buffer.iter_mut().zip(canvas.pixels()) {
            *target = pixel;
        }
        buffer.present()
    }

    fn appearance(&self) -> Appearance {
        Appearance {
            game: self.session.series().game().clone(),
            view: self.session.view().cloned(),
            hover: self.hover(),
            size: self.size,
        }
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
