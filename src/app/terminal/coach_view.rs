//! Shows the coach's map and pages: a grid with notes in its free cells, and the text around it.

use tic_tac_toe::{Grid, Mark, Move, Prospect, Square};

use super::dialogue::Dialogue;
use super::grid_view::GridView;
use crate::app::coach_page::Page;
use crate::app::coach_text::wrap;
use crate::app::failure::Failure;

type Map = [(Square, Prospect)];

impl Dialogue {
    pub fn show_map(&mut self, grid: &Grid, mover: Mark, map: &Map) -> Result<(), Failure> {
        let [win, draw, loss] = match self.console.view {
            GridView::Drawn(_) => ["W", "D", "L"],
            GridView::InWords => ["win", "draw", "loss"],
        };
        let note = |&(square, prospect)| match prospect {
            Prospect::Win => (square, win.to_owned()),
            Prospect::Draw => (square, draw.to_owned()),
            Prospect::Loss => (square, loss.to_owned()),
        };
        let notes: Vec<_> = map.iter().map(note).collect();
        self.console.show(grid, &notes)?;
        let (best, key) = ("both then play their best", "W wins, D draws, L loses");
        self.say(match self.console.view {
            GridView::Drawn(_) => format!("If {mover} plays there and {best}: {key}."),
            GridView::InWords => format!("That is what {mover} gets in each free cell if {best}."),
        })
    }

    /// `more` is whether another lesson follows this page.
    pub fn show_page(&mut self, page: &Page, more: bool) -> Result<(), Failure> {
        for sentence in [&page.heading].into_iter().chain(&page.advice) {
            self.say(wrap(sentence, 80).join("\n"))?;
        }
        let mut notes = Vec::new();
        for &(letter, Move { mark, square }) in &page.story.moves {
            notes.push(match self.console.view {
                GridView::Drawn(_) => (square, format!("{letter}:{mark}")),
                GridView::InWords => (square, format!("{mark} at {letter}")),
            });
        }
        self.console.show(&page.grid, &notes)?;
        for sentence in &page.story.sentences {
            self.say(wrap(sentence, 77).join("\n   "))?;
        }
        match &page.way_back {
            Some(way) if more => self.say(format!("{way} Type why for the next lesson.")),
            Some(way) => self.say(way),
            None => Ok(()),
        }
    }
}
