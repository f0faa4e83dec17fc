//! The library, checked on every grid against the rules as `reference` states them.

mod game;
mod grid;
mod reference;
