//! What the coach draws on the board. It goes under the marks, so it covers none.

use tic_tac_toe::{Line, Mark, Move, Prospect, Square};

use super::Painter;
use super::color::{GREEN, INK, NUMERAL, RED, WHITE, color_of, faded};
use crate::app::coach::story::{Effect, Story};
use crate::app::window::boxes::BoardBox;
use crate::app::window::layout::{Area, BOX};
use crate::app::window::practice::{Focus, Map, View};

// Within a box, clear of its numeral and its mark.
const MOVE_TAG: Area = Area::new(90.0, 246.0, 210.0, 282.0);
const MAP_TAG: Area = Area::new(190.0, 16.0, 284.0, 52.0);
const LETTER: Area = Area::new(122.0, 46.0, 178.0, 100.0);

impl Painter {
    /// Draws either the map or a page's story.
    pub fn overlay(&mut self, view: &View, map: Option<&Map>) {
        if let Some(map) = map {
            for &(square, prospect) in &map.prospects {
                self.prospect(square, prospect);
            }
        } else if let Some(page) = view.page() {
            self.story_lines(&page.story);
            self.story_moves(&page.story);
        }
        match view.focus() {
            Some(Focus::Best(square)) => {
                let area = Area::new(0.0, 0.0, BOX, BOX).in_box(square);
                self.outline(area, 9.0, GREEN);
                self.tag(square, MOVE_TAG, "Best", GREEN);
            }
            Some(Focus::Played(square)) => self.tag(square, MOVE_TAG, "Played", INK),
            None => {}
        }
    }

    /// The lines that matter: one that the first move blocks, and those that win.
    fn story_lines(&mut self, story: &Story) {
        for step in &story.steps {
            let mark = step.played.mark;
            match step.blocked {
                Some(line) if step.is_first() => self.faint_line(line, mark.other()),
                _ => {}
            }
            match &step.effect {
                Effect::Wins(line) => self.faint_line(*line, mark),
                Effect::Forks(threats) => {
                    for threat in threats {
                        self.faint_line(threat.line, mark);
                    }
                }
                _ => {}
            }
        }
    }

    fn faint_line(&mut self, line: Line, owner: Mark) {
        self.strike(line, 16.0, faded(color_of(owner), 0.3));
    }

    fn story_moves(&mut self, story: &Story) {
        for step in &story.steps {
            let area = LETTER.in_box(step.played.square);
            self.small_mark(step.played);
            self.bar(area, INK);
            self.label(&step.letter.to_string(), area, 38.0, WHITE);
        }
    }

    /// Half the size of a mark that has been played.
    fn small_mark(&mut self, played: Move) {
        let BoardBox { x, y, size, .. } = self.boxes[played.square.index()];
        let inset = size / 4.0;
        let small = BoardBox {
            x: x + inset,
            y: y + inset,
            size: size / 2.0,
            content: played.mark.into(),
        };
        self.content_of(small, 0.8);
    }

    fn prospect(&mut self, square: Square, prospect: Prospect) {
        let (word, color) = match prospect {
            Prospect::Win => ("Win", GREEN),
            Prospect::Draw => ("Draw", NUMERAL),
            Prospect::Loss => ("Loss", RED),
        };
        self.tint(square, faded(color, 0.1));
        self.tag(square, MAP_TAG, word, color);
    }

    fn tag(&mut self, square: Square, area: Area, text: &str, color: u32) {
        self.bar(area.in_box(square), color);
        self.label(text, area.in_box(square), 25.0, WHITE);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::window::action::Tool;
    use crate::app::window::draw::color::{BLUE, ORANGE, PAPER};
    use crate::app::window::draw::scene::tests::pixels;
    use crate::app::window::session::tests::practised;

    fn picture(moves: &[usize], tools: &[Tool]) -> impl Fn(u32, u32) -> u32 {
        pixels(&practised(moves, tools), None, (1600, 960))
    }

    #[test]
    fn a_hint_frames_its_box_and_draws_just_the_lines_of_its_reasons() {
        // O forks in box 5, with row 2 and the diagonal from the top left.
        let at = picture(&[0, 1, 3, 6], &[Tool::Hint]);
        assert_eq!([at(304, 450), at(604, 420)], [GREEN, PAPER]);
        let drawn =
            [(750, 450), (750, 750), (750, 150), (450, 750)].map(|(x, y)| at(x, y) != PAPER);
        assert_eq!(drawn, [true, true, false, false]);
    }

    #[test]
    fn the_map_tags_each_free_box_with_a_colour_and_a_word() {
        let at = picture(&[0, 3, 1, 4], &[Tool::Map]);
        for (x, y, color) in [(600, 0, GREEN), (600, 300, NUMERAL), (0, 600, RED)] {
            assert_eq!(at(x + 237, y + 18), color);
            assert!((200..275).any(|along| at(x + along, y + 34) == WHITE));
        }
        assert_eq!(at(237, 18), PAPER);
    }

    #[test]
    fn nothing_that_the_coach_shows_covers_a_mark() {
        let marks = |tools| {
            let at = picture(&[0, 1, 4], tools);
            let points = (0..900).flat_map(|x| (0..840).map(move |y| (x, y)));
            points
                .filter(|&(x, y)| [BLUE, ORANGE].contains(&at(x, y)))
                .collect::<std::collections::HashSet<_>>()
        };
        assert!(marks(&[]).is_subset(&marks(&[Tool::Hint, Tool::Map])));
    }

    /// The boxes in which this point, from the box's corner, has this colour.
    fn boxes_with(at: &impl Fn(u32, u32) -> u32, (x, y): (u32, u32), color: u32) -> Vec<u32> {
        (0..9)
            .filter(|index| at(index % 3 * 300 + x, index / 3 * 300 + y) == color)
            .collect()
    }

    #[test]
    fn the_story_of_a_losing_move_has_nothing_green() {
        // X should have taken box 5, where O forks in the story.
        let at = picture(&[0, 3, 1, 4, 2], &[Tool::Hint]);
        assert!(boxes_with(&at, (126, 73), INK).contains(&4));
        assert!((0..900).all(|x| (0..900).all(|y| at(x, y) != GREEN)));
    }

    #[test]
    fn a_lesson_draws_one_thing_at_a_time_on_the_board_from_before_its_move() {
        use Tool::{Hint, Map};
        // X loses with box 2 on move 2, and O misses a win in box 9 on move 5.
        let moves = [0, 1, 4, 3, 2, 5, 8];
        assert_ne!(picture(&moves, &[])(750, 84), PAPER);
        for (tools, letters, played, best, map_labels) in [
            (&[Hint][..], &[1, 3, 4, 6][..], &[1][..], &[][..], 0),
            (&[Hint, Map], &[], &[], &[4], 7),
            (&[Hint; 3], &[8], &[], &[8], 0),
        ] {
            let at = picture(&moves, tools);
            assert_ne!(at(750, 84), BLUE, "box 3 is not yet taken");
            assert_eq!(boxes_with(&at, (126, 73), INK), letters);
            assert_eq!(boxes_with(&at, (150, 248), INK), played);
            assert_eq!(boxes_with(&at, (4, 100), GREEN), best);
            assert_eq!(boxes_with(&at, (237, 18), RED).len(), map_labels);
        }
    }
}
