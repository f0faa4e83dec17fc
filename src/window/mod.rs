//! The game in a window.
//!
//! Only [`events`] needs a display. It passes clicks and keys to the [`table`], which [`paint`]
//! draws on a [`canvas`] where the [`layout`] says.

mod canvas;
mod error;
mod events;
mod font;
mod layout;
mod paint;
mod table;
mod words;

pub use error::WindowError;
pub use events::run;
