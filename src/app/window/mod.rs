//! The game in a window. It follows a separate assignment, which was written for Python, and its
//! functions have the names that are given there.
//!
//! After the [`opening`], [`events`] passes each [`action`] that [`input`] finds to the
//! [`session`], and [`draw`] shows the session's [`boxes`] where the [`layout`] says.
//! [`practice`] adds the coach.

mod action;
mod boxes;
mod draw;
mod events;
mod failure;
mod input;
mod layout;
mod messages;
mod opening;
mod practice;
mod session;

pub use events::play_tic_tac_toe;
