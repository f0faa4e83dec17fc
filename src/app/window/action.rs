//! What a click or a key can ask of the game.

use tic_tac_toe::Square;

use super::layout::{Area, HINT_BUTTON, MAP_BUTTON, RETRY_BUTTON, UNDO_BUTTON};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Play(Square),
    PlayAgain,
    Use(Tool),
}

/// What a practice key or button asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    /// After a game, the next page of the review.
    Hint,
    Map,
    Undo,
    Retry,
}

impl Tool {
    pub const ALL: [Self; 4] = [Self::Hint, Self::Map, Self::Undo, Self::Retry];

    pub fn button(self) -> Area {
        match self {
            Self::Hint => HINT_BUTTON,
            Self::Map => MAP_BUTTON,
            Self::Undo => UNDO_BUTTON,
            Self::Retry => RETRY_BUTTON,
        }
    }
}
