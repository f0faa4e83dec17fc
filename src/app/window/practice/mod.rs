//! Practice: how the coach answers each tool.

mod sentences;
mod view;

use tic_tac_toe::Solver;

use super::action::Tool;
use crate::app::coach::{NOTHING_TO_RETRY, Page, hint_page, lesson_page, topics, verdict};
use crate::app::series::Series;
use sentences::{RETRY_LATER, taken_back};
pub use sentences::{map_key, names};
pub use view::{Focus, Map, Showing, View};

#[derive(Default)]
pub struct Coach {
    solver: Solver,
    view: View,
    /// `None` once a move has been made since.
    last_tool: Option<Tool>,
}

impl Coach {
    pub fn view(&self) -> &View {
        &self.view
    }

    /// Catches up with a game that has changed: shows the five rules, the list of lessons, or the
    /// verdict on a second try.
    pub fn follow(&mut self, series: &Series) {
        self.view.showing = if series.is_over() {
            review_of(self.lesson_pages(series))
        } else {
            Showing::Rules
        };
        let verdict = verdict(&mut self.solver, series, &names(series.computer()));
        self.view.show_verdict(verdict);
        self.last_tool = None;
    }

    pub fn apply(&mut self, tool: Tool, series: &mut Series) {
        match tool {
            Tool::Hint => self.view.showing = self.next_page(series),
            Tool::Map => self.view.map_is_on = !self.view.map_is_on,
            Tool::Undo => {
                let moves = series.undo(&mut self.solver);
                self.view.showing = Showing::Message(taken_back(&moves));
            }
            // The rest of a double click must leave the first click's message in place.
            Tool::Retry if self.last_tool == Some(Tool::Retry) => {}
            Tool::Retry => self.view.showing = Showing::Message(self.retry(series)),
        }
        self.last_tool = Some(tool);
    }

    /// During a game, the hint. After it, each lesson in turn, and then the list of them again.
    fn next_page(&mut self, series: &Series) -> Showing {
        if let Some(page) = hint_page(&mut self.solver, series, &names(series.computer())) {
            return Showing::Page(page);
        }
        let mut pages = self.lesson_pages(series);
        let next = match pages.iter().position(|page| Some(page) == self.view.page()) {
            Some(current) => current + 1,
            None => 0,
        };
        if next < pages.len() {
            Showing::Page(pages.remove(next))
        } else {
            review_of(pages)
        }
    }

    /// Goes back to the lesson that is showing, or else to the earliest. Gives what to say.
    fn retry(&mut self, series: &mut Series) -> String {
        if !series.is_over() {
            return RETRY_LATER.to_owned();
        }
        let number = self.view.page().map(|page| page.number);
        let Some(lesson) = series.retry(&mut self.solver, number) else {
            return NOTHING_TO_RETRY.to_owned();
        };
        let names = names(series.computer());
        names.retried(&lesson, names.who(lesson.played.mark))
    }

    fn lesson_pages(&mut self, series: &Series) -> Vec<Page> {
        let names = names(series.computer());
        let mut pages = Vec::new();
        for topic in topics(&mut self.solver, series) {
            pages.extend(lesson_page(&mut self.solver, &topic, &names));
        }
        pages
    }
}

fn review_of(pages: Vec<Page>) -> Showing {
    Showing::Review(pages.into_iter().map(|page| page.heading).collect())
}

#[cfg(test)]
mod tests {
    use tic_tac_toe::{Level, Mark, Score, Square};

    use super::Tool::*;
    use super::*;
    use crate::app::options::{Detail, Mode};
    use crate::app::window::action::Action;
    use crate::app::window::session::Session;
    use crate::app::window::session::tests::{against_in, practised};

    /// X throws away the draw on move 2 and misses a block on move 4. O misses a win on move 5.
    const MISSES: &[usize] = &[0, 1, 4, 3, 2, 5, 8];

    fn view(moves: &[usize], tools: &[Tool]) -> View {
        practised(moves, tools).view().expect("practice").clone()
    }

    #[test]
    fn the_idle_panel_shows_the_five_rules() {
        let sentences = view(&[4], &[]).sentences();
        assert!((1..=5).all(|n| sentences[n - 1].starts_with(&format!("Rule {n}: "))));
    }

    #[test]
    fn a_hint_counts_moves_in_words_and_boxes_by_their_numerals() {
        let view = view(&[0, 4, 1], &[Hint]);
        assert_eq!(
            view.heading(),
            "The fourth move is next: X should take a corner (box 3)."
        );
        assert_eq!(view.sentences()[0], "Rule 2 says: Block if you must.");
        assert_eq!(
            view.sentences()[2],
            "A: X blocks here, and threatens to win at box 7."
        );
    }

    #[test]
    fn a_move_ends_the_hint_but_the_map_stays_until_it_is_turned_off() {
        let mut session = practised(&[], &[Map, Hint]);
        session.act(Action::Play(Square::all()[0]));
        let after = session.view().expect("practice");
        let map = after.map(session.series().game()).expect("the map");
        assert_eq!(after.page(), None);
        assert_eq!(map.mover, Mark::X);
        assert_eq!(map.prospects.len(), 8);
        assert_eq!(view(&[], &[Map, Hint, Map]), view(&[], &[Hint]));
    }

    #[test]
    fn the_review_lists_the_losing_move_first_and_retry_follows_the_lesson() {
        // O throws away a win with move 5, and so X is not lost until move 6.
        let moves = [0, 1, 4, 8, 5, 2, 3];
        let list = view(&moves, &[]).sentences();
        assert_eq!(
            list[0],
            "The sixth move lost the game: X took a corner (box 3)."
        );
        for (index, number) in [6, 2, 5].into_iter().enumerate() {
            let presses = [&[Map], &vec![Hint; index + 1][..]].concat();
            let view = view(&moves, &presses);
            assert_eq!(view.heading(), list[index]);
            let map = view
                .map(practised(&moves, &[]).series().game())
                .expect("the map");
            assert_eq!(map.prospects.len(), 10 - number);
            let retried = practised(&moves, &[&presses[..], &[Retry]].concat());
            assert_eq!(retried.series().game().moves().len(), number - 1);
        }
        assert_eq!(view(&moves, &[Hint; 4]), view(&moves, &[]));
    }

    #[test]
    fn each_lesson_but_the_last_says_how_to_see_the_next() {
        let ending = |presses| view(MISSES, &vec![Hint; presses]).sentences().pop();
        let retry = "Press Retry to try that move again.";
        let next = format!("{retry} Press H for the next lesson.");
        assert_eq!(ending(1), Some(next));
        let lessons = view(MISSES, &[]).sentences().len() - 1;
        assert_eq!(ending(lessons).as_deref(), Some(retry));
    }

    #[test]
    fn a_page_names_no_hint_line_since_the_window_has_none() {
        let view = view(&[4, 0], &[Hint]);
        assert_eq!(
            view.heading(),
            "The third move is next: O should take a corner (box 3)."
        );
        assert!(!view.sentences().concat().contains("hint"));
    }

    /// The panel's heading after each action.
    fn headings(session: &mut Session, actions: &[Action]) -> Vec<String> {
        let mut headings = Vec::new();
        for &action in actions {
            session.act(action);
            headings.push(session.view().expect("practice").heading().to_owned());
        }
        headings
    }

    fn play(index: usize) -> Action {
        Action::Play(Square::all()[index])
    }

    #[test]
    fn a_retried_move_is_judged_each_time_it_is_tried_and_no_later_move_is() {
        let mut session = practised(MISSES, &[Retry]);
        assert_eq!(
            headings(
                &mut session,
                &[play(2), Action::Use(Undo), play(4), play(1)]
            ),
            [
                "Taking a corner (box 3) still loses: it gives O a sure way to win.",
                "Took back X at 3.",
                "Well done! Taking the centre (box 5) is safe.",
                sentences::IDLE,
            ]
        );
    }

    #[test]
    fn a_move_after_undo_is_judged_only_if_it_replaces_one_that_had_a_lesson() {
        let undo = Action::Use(Undo);
        let said = headings(
            &mut practised(&[0, 1], &[Undo]),
            &[play(1), undo, undo, play(0)],
        );
        assert_eq!(
            said[0],
            "Taking a side (box 2) still loses: it gives O a sure way to win."
        );
        assert_eq!(said[3], sentences::IDLE);
        let said = headings(&mut practised(&[0, 4], &[Undo]), &[play(1)]);
        assert_eq!(said, [sentences::IDLE]);
    }

    #[test]
    fn a_block_in_a_lost_game_leads_back_to_the_move_that_lost_it() {
        let mut session = practised(&MISSES[..4], &[Undo]);
        session.act(play(8));
        let text = session.view().expect("practice").sentences();
        assert_eq!(
            text[1],
            "Press Undo 3 times to go back to the second move, which lost it."
        );
        let undo = Action::Use(Undo);
        let said = headings(&mut session, &[undo, undo, undo, play(4)]);
        assert_eq!(said[3], "Well done! Taking the centre (box 5) is safe.");
    }

    #[test]
    fn a_missed_block_in_a_lost_game_leads_back_to_the_move_that_lost_it() {
        let mut session = practised(&MISSES[..4], &[Undo]);
        let said = headings(&mut session, &[play(2)]);
        assert_eq!(said, ["Taking a corner (box 3) misses the block."]);
        let text = session.view().expect("practice").sentences();
        assert_eq!(
            text[2],
            "Press Undo 3 times to go back to the second move, which lost it."
        );
    }

    #[test]
    fn a_retried_move_is_judged_although_the_computer_has_replied() {
        let mut session = against_in(Mode::Practice(Detail::Brief), Level::Perfect, true);
        // A side never answers a corner safely.
        for index in [1, 3, 5, 7, 0, 2, 6, 8, 4] {
            session.act(play(index));
        }
        let said = headings(&mut session, &[Action::Use(Retry), play(1)]);
        assert_eq!(session.series().game().moves().len(), 3);
        assert_eq!(
            said[1],
            "Taking a side (box 2) still loses: it gives the computer a sure way to win."
        );
    }

    #[test]
    fn a_verdict_that_ends_the_game_keeps_the_review_and_is_gone_in_the_next() {
        let mut session = practised(MISSES, &[Hint; 3]);
        let said = headings(&mut session, &[Action::Use(Retry), play(8)]);
        assert_eq!(said[1], "Well done! Taking a corner (box 9) wins the game.");
        let text = session.view().expect("practice").sentences();
        assert!(text[0].starts_with("The second move lost the game"));

        let next_game = [
            Action::PlayAgain,
            play(0),
            play(1),
            play(4),
            play(3),
            play(2),
        ];
        assert_eq!(headings(&mut session, &next_game), [sentences::IDLE; 6]);
    }

    #[test]
    fn a_double_click_on_retry_leaves_its_message_until_something_else_happens() {
        assert_eq!(view(MISSES, &[Retry, Retry]), view(MISSES, &[Retry]));
        assert_eq!(view(MISSES, &[Retry, Hint, Retry]).heading(), RETRY_LATER);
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
            (&[0, 1], Retry, 2, RETRY_LATER),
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
            assert_eq!(view(moves, &[tool]).heading(), said);
        }
    }
}
