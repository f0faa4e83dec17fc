//! Practice: what the coach has to say and show.

use tic_tac_toe::{Mark, Prospect, Solver, Square, coach};

use super::coach_text::{self, names};
use crate::app::coach_page::{self, Page};
use crate::app::coach_text::{NOTHING_TO_RETRY, five_rules};
use crate::app::series::Series;

/// What a practice key or button asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    /// After a game, the next page of the review.
    Hint,
    Map,
    Undo,
    Retry,
}

/// The panel's text, and what goes with it on the board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    pub heading: String,
    pub sentences: Vec<String>,
    /// A hint or a lesson. The board then shows the page's grid.
    pub page: Option<Page>,
    /// The mover, and what each free box gives them. It takes the place of a page's story.
    pub map: Option<(Mark, Vec<(Square, Prospect)>)>,
}

#[derive(Default)]
pub struct Coach {
    solver: Solver,
    view: View,
    /// The panel says where Retry went back to. The rest of a double click must leave that there.
    just_retried: bool,
}

impl Coach {
    pub fn view(&self) -> &View {
        &self.view
    }

    /// Catches up with a game that has changed: shows the five rules, or the list of lessons.
    pub fn follow(&mut self, series: &Series) {
        if series.game().outcome().is_none() {
            return self.say(coach_text::IDLE, five_rules(), series);
        }
        let pages = coach_page::lessons(&mut self.solver, series, &names(series.computer()));
        self.say("Review", coach_text::review(&pages), series);
    }

    pub fn apply(&mut self, tool: Tool, series: &mut Series) {
        let (over, names) = (series.game().outcome().is_some(), names(series.computer()));
        let showing = self.view.page.as_ref().map(|page| page.number);
        let with_map = self.view.map.is_some();
        let said = match tool {
            Tool::Hint => {
                let page = if over {
                    // After the last lesson comes the list of them again.
                    let pages = coach_page::lessons(&mut self.solver, series, &names);
                    let index = pages.iter().position(|page| Some(page.number) == showing);
                    pages.into_iter().nth(index.map_or(0, |index| index + 1))
                } else {
                    coach_page::hint(&mut self.solver, series, &names)
                };
                return match page {
                    Some(page) => self.show(Some(page), with_map, series),
                    None => self.follow(series),
                };
            }
            Tool::Map => return self.show(self.view.page.clone(), !with_map, series),
            Tool::Undo => coach_text::taken_back(&series.undo()),
            Tool::Retry if self.just_retried => return,
            Tool::Retry if !over => coach_text::RETRY_LATER.to_owned(),
            Tool::Retry => match series.retry(&mut self.solver, showing) {
                Some(lesson) => names.retried(&lesson, names.who(lesson.played.mark)),
                None => NOTHING_TO_RETRY.to_owned(),
            },
        };
        self.say(&said, five_rules(), series);
        self.just_retried = tool == Tool::Retry;
    }

    fn say(&mut self, heading: &str, sentences: Vec<String>, series: &Series) {
        (self.view.heading, self.view.sentences) = (heading.to_owned(), sentences);
        self.show(None, self.view.map.is_some(), series);
    }

    /// Shows the page, or keeps the text if there is none. Either way the map is brought up to date.
    fn show(&mut self, page: Option<Page>, with_map: bool, series: &Series) {
        self.just_retried = false;
        let (mut grid, mut mover) = (*series.game().grid(), series.game().turn());
        if let Some(page) = &page {
            (grid, mover) = (page.grid, page.better.mark);
            let mut sentences = page.advice.clone();
            if with_map {
                sentences.push(coach_text::MAP_HIDES_STORY.to_owned());
            } else {
                sentences.extend_from_slice(&page.story.sentences);
            }
            sentences.extend(page.way_back.clone());
            (self.view.heading, self.view.sentences) = (page.heading.clone(), sentences);
        }
        let map = || (mover, coach::map(&mut self.solver, &grid, mover));
        (self.view.map, self.view.page) = (with_map.then(map), page);
    }
}

#[cfg(test)]
mod tests {
    use tic_tac_toe::Score;

    use super::Tool::*;
    use super::*;
    use crate::app::window::session::Action;
    use crate::app::window::session::tests::practised;

    /// X throws away the draw on move 2 and misses a block on move 4. O misses a win on move 5.
    const MISSES: &[usize] = &[0, 1, 4, 3, 2, 5, 8];

    fn view(moves: &[usize], tools: &[Tool]) -> View {
        practised(moves, tools).view().expect("practice").clone()
    }

    #[test]
    fn the_idle_panel_shows_the_five_rules() {
        let sentences = view(&[4], &[]).sentences;
        assert!((1..=5).all(|n| sentences[n - 1].starts_with(&format!("Rule {n}: "))));
    }

    #[test]
    fn a_hint_counts_moves_in_words_and_boxes_by_their_numerals() {
        let view = view(&[0, 4, 1], &[Hint]);
        assert_eq!(
            view.heading,
            "The fourth move is next: X should take a corner (box 3)."
        );
        assert_eq!(view.sentences[0], "Rule 2 says: Block if you must.");
        assert_eq!(
            view.sentences[2],
            "A: X blocks here, and threatens to win at box 7."
        );
    }

    #[test]
    fn a_move_ends_the_hint_but_the_map_stays_until_it_is_turned_off() {
        let mut session = practised(&[], &[Map, Hint]);
        session.act(Action::Play(Square::all()[0]));
        let View { page, map, .. } = session.view().expect("practice").clone();
        let (mover, map) = map.expect("the map");
        assert_eq!((page, mover, map.len()), (None, Mark::X, 8));
        assert_eq!(view(&[], &[Map, Hint, Map]), view(&[], &[Hint]));
    }

    #[test]
    fn the_review_lists_the_losing_move_first_and_retry_follows_the_lesson() {
        // O throws away a win with move 5, and so X is not lost until move 6.
        let moves = [0, 1, 4, 8, 5, 2, 3];
        let list = view(&moves, &[]).sentences;
        assert_eq!(
            list[0],
            "The sixth move lost the game: X took a corner (box 3)."
        );
        for (index, number) in [6, 2, 5].into_iter().enumerate() {
            let presses = [&[Map], &vec![Hint; index + 1][..]].concat();
            let view = view(&moves, &presses);
            assert_eq!(view.heading, list[index]);
            assert_eq!(view.map.map(|(_, map)| map.len()), Some(10 - number));
            let retried = practised(&moves, &[&presses[..], &[Retry]].concat());
            assert_eq!(retried.series().game().moves().len(), number - 1);
        }
        assert_eq!(view(&moves, &[Hint; 4]), view(&moves, &[]));
    }

    #[test]
    fn a_double_click_on_retry_leaves_its_message_until_something_else_happens() {
        assert_eq!(view(MISSES, &[Retry, Retry]), view(MISSES, &[Retry]));
        assert_eq!(
            view(MISSES, &[Retry, Hint, Retry]).heading,
            coach_text::RETRY_LATER
        );
    }

    #[test]
    fn undo_and_retry_reopen_a_game_or_say_why_not() {
        let faultless: &[usize] = &[0, 4, 1, 2, 6, 3, 5, 7, 8];
        for (moves, tool, left, said) in [
            (MISSES, Undo, 6, "Took back O at 9."),
            (
                MISSES,
                Retry,
                1,
                "Back to just before the second move, where X played box 2.",
            ),
            (&[], Undo, 0, "There is nothing to take back."),
            (&[0, 1], Retry, 2, coach_text::RETRY_LATER),
            (
                faultless,
                Retry,
                9,
                "There is nothing to retry: you made no mistake.",
            ),
        ] {
            let session = practised(moves, &[tool]);
            assert_eq!(session.series().game().moves().len(), left);
            assert_eq!(session.series().score() == Score::default(), left < 9);
            assert_eq!(view(moves, &[tool]).heading, said);
        }
    }
}
