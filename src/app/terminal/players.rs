//! Who is playing, and what to call them.

use std::fmt;

use tic_tac_toe::Mark;

pub struct Players {
    pub x: Player,
    pub o: Player,
}

/// Displayed with the mark, as `Ann (x)`.
pub struct Player {
    mark: Mark,
    name: String,
}

impl Players {
    pub fn unnamed() -> Self {
        Self {
            x: Player::unnamed(Mark::X),
            o: Player::unnamed(Mark::O),
        }
    }

    pub fn rename(&mut self, mark: Mark, name: String) {
        match mark {
            Mark::X => self.x.name = name,
            Mark::O => self.o.name = name,
        }
    }

    pub fn of(&self, mark: Mark) -> &Player {
        match mark {
            Mark::X => &self.x,
            Mark::O => &self.o,
        }
    }
}

impl Player {
    fn unnamed(mark: Mark) -> Self {
        Self {
            mark,
            name: String::new(),
        }
    }

    /// An empty name stands for the seat.
    pub fn name(&self) -> &str {
        match self.name.as_str() {
            "" => self.seat(),
            name => name,
        }
    }

    pub fn seat(&self) -> &'static str {
        match self.mark {
            Mark::X => "Player 1",
            Mark::O => "Player 2",
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.name(), self.mark)
    }
}
