//! The library, checked on every grid against the rules as `reference` states them.

mod coach;
mod computer;
mod game;
mod lessons;
#[path = "../common/reference.rs"]
mod reference;
mod solver;
mod square;
mod traits;
