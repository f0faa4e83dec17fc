//! A page about one move, in a child's words. Each front end draws it in its own way.

use tic_tac_toe::{Grid, Move};

use super::facts::story::Story;

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    /// The number of the move that the heading names.
    pub number: usize,
    pub heading: String,
    /// What went wrong, such as the rule that a move broke.
    pub fault: Vec<String>,
    /// The better square, and why. In a lesson, the first sentence names it.
    pub advice: Vec<String>,
    /// The grid that the story starts from.
    pub grid: Grid,
    /// The move that the page advises. No other on that grid has a better result.
    pub best: Move,
    pub story: Story,
    /// A sentence that leads into the story, and then one for each of its moves.
    pub narration: Vec<String>,
    /// How to try again and how to learn more, if a move went wrong.
    pub offers: Vec<String>,
}
