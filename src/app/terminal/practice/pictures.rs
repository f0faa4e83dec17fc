//! Shows the coach's map and pages: a grid with notes in its free cells, and the text around it.

use tic_tac_toe::{Grid, Mark, Move, Prospect, Square};

use crate::app::coach::Page;
use crate::app::coach::story::Story;
use crate::app::failure::Failure;
use crate::app::terminal::dialogue::Dialogue;
use crate::app::terminal::grid_view::{GridView, Note};
use crate::app::text::wrap;

/// The width of the screen that the text is written for.
const COLUMNS: usize = 80;
const INDENT: &str = "   ";

impl Dialogue {
    pub(super) fn show_map(
        &mut self,
        grid: &Grid,
        mover: Mark,
        map: &[(Square, Prospect)],
    ) -> Result<(), Failure> {
        let view = self.console.view;
        let mut notes = Vec::new();
        for &(square, prospect) in map {
            let text = map_note(prospect, view).to_owned();
            notes.push(Note { square, text });
        }
        self.console.show(grid, &notes)?;
        self.say(map_key(mover, view))
    }

    pub(super) fn show_page(&mut self, page: &Page) -> Result<(), Failure> {
        self.say_wrapped(&page.heading)?;
        for sentence in page.fault.iter().chain(&page.advice) {
            self.say_wrapped(sentence)?;
        }
        match self.console.view {
            GridView::Drawn(_) => self.console.show(&page.grid, &letters(&page.story))?,
            // Read aloud, imagined marks would sound like real ones.
            GridView::InWords => self.show(&page.grid)?,
        }
        for sentence in &page.narration {
            self.say_as_list_item(sentence)?;
        }
        for offer in &page.offers {
            self.say(offer)?;
        }
        Ok(())
    }

    pub(super) fn say_wrapped(&mut self, text: &str) -> Result<(), Failure> {
        self.say(wrap(text, COLUMNS).join("\n"))
    }

    /// Every line after the first is indented.
    pub(super) fn say_as_list_item(&mut self, text: &str) -> Result<(), Failure> {
        let lines = wrap(text, COLUMNS - INDENT.len());
        self.say(lines.join(&format!("\n{INDENT}")))
    }
}

/// Such as `A:o`.
fn letters(story: &Story) -> Vec<Note> {
    let mut notes = Vec::new();
    for step in &story.steps {
        let Move { mark, square } = step.played;
        let text = format!("{}:{mark}", step.letter);
        notes.push(Note { square, text });
    }
    notes
}

fn map_note(prospect: Prospect, view: GridView) -> &'static str {
    match (view, prospect) {
        (GridView::Drawn(_), Prospect::Win) => "W",
        (GridView::Drawn(_), Prospect::Draw) => "D",
        (GridView::Drawn(_), Prospect::Loss) => "L",
        (GridView::InWords, Prospect::Win) => "win",
        (GridView::InWords, Prospect::Draw) => "draw",
        (GridView::InWords, Prospect::Loss) => "loss",
    }
}

fn map_key(mover: Mark, view: GridView) -> String {
    let best_play = "both then play their best";
    match view {
        GridView::Drawn(_) => {
            format!("If {mover} plays there and {best_play}: W wins, D draws, L loses.")
        }
        GridView::InWords => format!("That is what {mover} gets in each free cell if {best_play}."),
    }
}
