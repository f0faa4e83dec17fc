//! The game in a window, under the names of the project handout's five tasks.
//!
//! Only [`events`] needs a display. It passes [`input`] to the [`table`], whose [`boxes`] are drawn
//! by [`paint`] where the [`layout`] says. In practice the [`coach`] adds a page, which is drawn as
//! a [`panel`] of text and a [`sketch`] on the board.

mod advice;
mod boxes;
mod canvas;
mod coach;
mod error;
mod events;
mod font;
mod input;
mod layout;
mod paint;
mod painter;
mod panel;
mod sketch;
mod table;
mod words;

pub use events::play_tic_tac_toe;
