//! The game in a window, under the names of the project handout's five tasks.
//!
//! Only [`events`] needs a display. It passes clicks and keys to the [`table`], whose [`boxes`]
//! [`paint`] draws on a [`canvas`] where the [`layout`] says.

mod boxes;
mod canvas;
mod error;
mod events;
mod font;
mod layout;
mod paint;
mod table;
mod words;

pub use events::play_tic_tac_toe;
