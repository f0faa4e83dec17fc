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
        let [x, o] = [Mark::X, Mark::O].map(|mark| Player::new(mark, ""));
        Self { x, o }
    }

    /// Puts the player in the seat of their mark.
    pub fn replace(&mut self, player: Player) {
        match player.mark {
            Mark::X => self.x = player,
            Mark::O => self.o = player,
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
    pub fn new(mark: Mark, name: &str) -> Self {
        let name = name.trim().to_owned();
        Self { mark, name }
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
