//! The library, checked on every grid against the rules as `reference` states them.

mod coach;
mod computer;
mod five_rules;
mod game;
mod lessons;
#[path = "../common/reference.rs"]
mod reference;
mod solver;
mod square;
mod traits;
