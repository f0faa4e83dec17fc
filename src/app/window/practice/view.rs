//! What the coach is showing. The panel's text and the map follow from it.

use tic_tac_toe::{Game, Mark, Prospect, Solver, Square, coach};

use super::sentences::{IDLE, MAP_HIDES_STORY, NO_MISTAKES, OFFER_LESSONS, REVIEW};
use crate::app::coach::{Page, five_rules};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    pub showing: Showing,
    /// The map takes the place of a page's story.
    pub map_is_on: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Showing {
    #[default]
    Rules,
    /// What a tool did, above the rules.
    Message(String),
    /// The headings of a finished game's lessons.
    Review(Vec<String>),
    /// How a second try has turned out.
    Verdict { heading: String, text: Vec<String> },
    /// A hint or a lesson. The board then shows the page's grid.
    Page(Page),
}

/// What each free box gives the mover.
pub struct Map {
    pub mover: Mark,
    pub prospects: Vec<(Square, Prospect)>,
}

/// The box that a page points out on the big board. A board shows one moment, so it is never both.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Focus {
    /// The move that the page advises.
    Best(Square),
    /// The move that lost, where the story begins. The better move gets a small board of its own.
    Played(Square),
}

impl View {
    pub fn page(&self) -> Option<&Page> {
        match &self.showing {
            Showing::Page(page) => Some(page),
            _ => None,
        }
    }

    pub fn focus(&self) -> Option<Focus> {
        let page = self.page()?;
        let first = page.story.steps.first()?.played;
        if self.map_is_on || first == page.best {
            Some(Focus::Best(page.best.square))
        } else {
            Some(Focus::Played(first.square))
        }
    }

    /// The page, if the big board leaves its better move to a small one.
    pub fn page_with_small_board(&self) -> Option<&Page> {
        match self.focus()? {
            Focus::Best(_) => None,
            Focus::Played(_) => self.page(),
        }
    }

    pub fn heading(&self) -> &str {
        match &self.showing {
            Showing::Rules => IDLE,
            Showing::Message(message) => message,
            Showing::Review(_) => REVIEW,
            Showing::Verdict { heading, .. } => heading,
            Showing::Page(page) => &page.heading,
        }
    }

    /// Shows the sentences, if there are any. A review stays, below them.
    pub fn show_verdict(&mut self, mut verdict: Vec<String>) {
        if verdict.is_empty() {
            return;
        }
        let heading = verdict.remove(0);
        let mut text = verdict;
        if let Showing::Review(headings) = &self.showing {
            text.extend(list_of(headings));
        }
        self.showing = Showing::Verdict { heading, text };
    }

    /// The text under the heading.
    pub fn sentences(&self) -> Vec<String> {
        match &self.showing {
            Showing::Rules | Showing::Message(_) => five_rules(),
            Showing::Review(headings) => list_of(headings),
            Showing::Verdict { text, .. } => text.clone(),
            Showing::Page(page) => self.text_of(page),
        }
    }

    /// The map of the grid that is on the board, if the map is on.
    pub fn map(&self, game: &Game) -> Option<Map> {
        if !self.map_is_on {
            return None;
        }
        let (grid, mover) = match self.page() {
            Some(page) => (&page.grid, page.best.mark),
            None => (game.grid(), game.turn()),
        };
        // Solving the whole game takes less time than painting the board.
        let prospects = coach::map(&mut Solver::default(), grid, mover);
        Some(Map { mover, prospects })
    }

    /// The page's story, or why it is not shown.
    pub fn story_of(&self, page: &Page) -> Vec<String> {
        if self.map_is_on {
            vec![MAP_HIDES_STORY.to_owned()]
        } else {
            page.narration.clone()
        }
    }

    fn text_of(&self, page: &Page) -> Vec<String> {
        let mut sentences = page.fault.clone();
        sentences.extend_from_slice(&page.advice);
        sentences.extend(self.story_of(page));
        sentences.extend_from_slice(&page.offers);
        sentences
    }
}

/// A sentence for each lesson, then what can be done about them.
fn list_of(headings: &[String]) -> Vec<String> {
    if headings.is_empty() {
        return vec![NO_MISTAKES.to_owned()];
    }
    let mut sentences = headings.to_vec();
    sentences.push(OFFER_LESSONS.to_owned());
    sentences
}
