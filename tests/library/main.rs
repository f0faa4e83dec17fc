//! The library, checked on every grid against the rules as `reference` states them.

mod coach;
mod computer;
mod game;
mod lessons;
mod picks;
#[path = "../common/printed_player.rs"]
mod printed_player;
#[path = "../common/reference.rs"]
mod reference;
mod solver;
mod square;
mod traits;
