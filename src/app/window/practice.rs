//! Practice: what the coach has to say and show.

use tic_tac_toe::coach::{self, Lesson, Miss, Why};
use tic_tac_toe::{Mark, Prospect, Solver, Square};

use super::coach_text::{self, WORDING};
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
pub struct Page {
    pub heading: String,
    pub sentences: Vec<String>,
    /// The box to play, or that should have been played.
    pub best: Option<Square>,
    pub facts: Vec<Why>,
    /// The move under review. The board is then shown as it stood before that move.
    pub lesson: Option<Lesson>,
    /// The mover, and what each free box gives them. `None` while the map is off.
    pub map: Option<(Mark, Vec<(Square, Prospect)>)>,
}

#[derive(Default)]
pub struct Coach {
    solver: Solver,
    page: Page,
}

impl Coach {
    pub fn page(&self) -> &Page {
        &self.page
    }

    /// Shows the page for a game that has just changed: the review, or how to get help.
    pub fn follow(&mut self, series: &Series) {
        let page = match series.game().outcome() {
            None => text(coach_text::PRACTICE, coach_text::TOOLS.map(str::to_owned)),
            Some(_) => text(
                coach_text::REVIEW,
                coach_text::review(&series.lessons(&mut self.solver)),
            ),
        };
        self.turn_to(page, series);
    }

    pub fn apply(&mut self, tool: Tool, series: &mut Series) {
        let over = series.game().outcome().is_some();
        let said = match tool {
            Tool::Hint if over => return self.next_lesson(series),
            Tool::Hint => return self.hint(series),
            Tool::Map => return self.set_map(self.page.map.is_none(), series),
            Tool::Undo => coach_text::taken_back(&series.undo()),
            Tool::Retry if !over => coach_text::RETRY_LATER.to_owned(),
            Tool::Retry => coach_text::retried(series.retry(&mut self.solver).as_ref()),
        };
        self.turn_to(text(&said, []), series);
    }

    fn hint(&mut self, series: &Series) {
        let (grid, mover) = (series.game().grid(), series.game().turn());
        if let Some(hint) = coach::hint(&mut self.solver, grid, mover) {
            let mut facts = coach::explain(&mut self.solver, grid, mover);
            // Playing out a worse move would draw marks that argue with the hinted one.
            let worse = |fact: &Why| matches!(fact, Why::Loses(it) if it.square != hint.square);
            facts.truncate(facts.iter().position(worse).unwrap_or(facts.len()));
            let page = explained(WORDING.hint(hint, mover), Some(hint.square), facts);
            self.turn_to(page, series);
        }
    }

    /// After the last lesson comes the list of them again.
    fn next_lesson(&mut self, series: &Series) {
        let shown = self.page.lesson.as_ref().map_or(0, |lesson| lesson.number);
        let mut lessons = series.lessons(&mut self.solver).into_iter();
        let Some(lesson) = lessons.find(|lesson| lesson.number > shown) else {
            return self.follow(series);
        };
        let missed = lesson
            .miss
            .map(|(Miss::Win(threat) | Miss::Block(threat))| threat.square);
        let best = lesson.mistake.map(|mistake| mistake.better).or(missed);
        let mut page = explained(coach_text::lesson(&lesson), best, lesson.why.clone());
        page.sentences.splice(..0, coach_text::better(&lesson));
        page.lesson = Some(lesson);
        self.turn_to(page, series);
    }

    /// The map stays on from page to page.
    fn turn_to(&mut self, page: Page, series: &Series) {
        let map = self.page.map.is_some();
        self.page = page;
        self.set_map(map, series);
    }

    fn set_map(&mut self, on: bool, series: &Series) {
        let (grid, mover) = match &self.page.lesson {
            Some(lesson) => (&lesson.before, lesson.played.mark),
            None => (series.game().grid(), series.game().turn()),
        };
        self.page.map = on.then(|| (mover, coach::map(&mut self.solver, grid, mover)));
    }
}

fn text(heading: &str, sentences: impl Into<Vec<String>>) -> Page {
    Page {
        heading: heading.to_owned(),
        sentences: sentences.into(),
        ..Page::default()
    }
}

fn explained(heading: String, best: Option<Square>, facts: Vec<Why>) -> Page {
    Page {
        heading,
        sentences: facts.iter().map(|why| WORDING.why(why)).collect(),
        best,
        facts,
        ..Page::default()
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

    fn page(moves: &[usize], tools: &[Tool]) -> Page {
        practised(moves, tools).page().expect("practice").clone()
    }

    #[test]
    fn a_hint_speaks_of_boxes_by_their_numerals() {
        let page = page(&[0, 4, 1], &[Hint]);
        assert_eq!(page.heading, "Hint: 3 blocks a win for O.");
        assert_eq!(page.best.map(Square::index), Some(2));
        assert_eq!(
            page.sentences,
            [
                "X must block the line 1-2-3 at 3, or O wins there.",
                "O can force a win if X plays 4, 6, 7, 8 or 9 instead."
            ]
        );
    }

    #[test]
    fn a_hint_plays_out_no_move_but_its_own() {
        assert!(matches!(
            page(&[0], &[Hint]).facts[..],
            [Why::WouldLose(..)]
        ));
        assert!(matches!(
            page(&[0, 1, 4], &[Hint]).facts[..],
            [_, Why::Loses(_), Why::Forks(..)]
        ));
    }

    #[test]
    fn a_move_ends_the_hint_but_the_map_stays_until_it_is_turned_off() {
        let mut session = practised(&[], &[Map, Hint]);
        session.act(Action::Play(Square::all()[0]));
        let Page { best, map, .. } = session.page().expect("practice").clone();
        let (mover, map) = map.expect("the map");
        assert_eq!((best, mover, map.len()), (None, Mark::X, 8));
        assert_eq!(page(&[], &[Map, Hint, Map]), page(&[], &[Hint]));
    }

    #[test]
    fn the_review_lists_its_lessons_and_then_shows_each_in_turn() {
        assert_eq!(
            page(MISSES, &[]).sentences[..3],
            [
                "Move 2: X played 2 and threw away a draw.",
                "Move 4: X played 4 and missed a block at 9.",
                "Move 5: O played 3 and missed a win at 9."
            ]
        );
        for (presses, number, best, first) in [
            (1, 2, 4, "Playing 5 would have kept it."),
            (2, 4, 8, "Playing 9 would have blocked the line 1-5-9."),
            (3, 5, 8, "Playing 9 would have completed the line 1-5-9."),
        ] {
            let page = page(MISSES, &[&[Map], &vec![Hint; presses][..]].concat());
            assert_eq!(page.lesson.map(|it| it.number), Some(number));
            assert_eq!(page.best.map(Square::index), Some(best));
            assert_eq!(page.sentences[0], first);
            assert_eq!(page.map.map(|(_, map)| map.len()), Some(10 - number));
        }
        assert_eq!(page(MISSES, &[Hint; 4]), page(MISSES, &[]));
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
                "Back to just before move 2, where X played 2.",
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
            assert_eq!(page(moves, &[tool]).heading, said);
        }
    }
}
