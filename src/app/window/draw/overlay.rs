//! What the coach draws on the board. It goes under the marks, so it covers none.

use tic_tac_toe::coach::{Miss, Threat, Why};
use tic_tac_toe::{Line, Mark, Move, Prospect, Square};

use super::Painter;
use super::color::{GREEN, INK, NUMERAL, RED, WHITE, color_of, faded, solid};
use crate::app::window::boxes::BoardBox;
use crate::app::window::coach_text;
use crate::app::window::layout::{Area, BOX, in_box};
use crate::app::window::practice::Page;

// Within a box, beside its numeral and above its mark.
const MOVE_TAG: Area = [62.0, 16.0, 182.0, 52.0];
const MAP_TAG: Area = [190.0, 16.0, 284.0, 52.0];

/// What a page's facts are about, each thing once.
#[derive(Default)]
struct Overlay {
    /// Moves that the facts suppose to be played.
    moves: Vec<Move>,
    /// Each with the player who would complete it.
    lines: Vec<(Mark, Line)>,
    /// The part of the map that the facts speak of.
    losing: Vec<(Square, Prospect)>,
}

impl Painter {
    pub fn overlay(&mut self, page: &Page) {
        let overlay = Overlay::of(page);
        for (mark, line) in overlay.lines {
            self.strike(line, 16.0, faded(color_of(mark), 0.3));
        }
        for played in overlay.moves {
            self.small_mark(played);
        }
        let map = page.map.as_ref().map_or(&overlay.losing, |(_, map)| map);
        for &(square, prospect) in map {
            self.prospect(square, prospect);
        }
        if let Some(square) = page.best {
            self.frame(square);
            self.tag(square, MOVE_TAG, coach_text::BEST, GREEN);
        }
        if let Some(lesson) = &page.lesson {
            self.tag(lesson.played.square, MOVE_TAG, coach_text::PLAYED, INK);
        }
    }

    /// Half the size of a mark that has been played.
    fn small_mark(&mut self, Move { mark, square }: Move) {
        let BoardBox { x, y, size, .. } = self.boxes[square.index()];
        let (x, y, size) = (x + size / 4.0, y + size / 4.0, size / 2.0);
        let canvas = self.canvas.color(faded(color_of(mark), 0.8));
        match mark {
            Mark::X => canvas.draw_x(x, y, size),
            Mark::O => canvas.draw_o(x, y, size),
        }
    }

    fn prospect(&mut self, square: Square, prospect: Prospect) {
        let color = match prospect {
            Prospect::Win => GREEN,
            Prospect::Draw => NUMERAL,
            Prospect::Loss => RED,
        };
        self.tint(square, faded(color, 0.1));
        self.tag(square, MAP_TAG, coach_text::prospect(prospect), color);
    }

    fn frame(&mut self, square: Square) {
        const WIDTH: f32 = 9.0;
        for side in [0.0, BOX - WIDTH] {
            self.rect(in_box(square, [side, 0.0, side + WIDTH, BOX]), solid(GREEN));
            self.rect(in_box(square, [0.0, side, BOX, side + WIDTH]), solid(GREEN));
        }
    }

    fn tag(&mut self, square: Square, area: Area, text: &str, color: u32) {
        self.bar(in_box(square, area), color);
        self.label(text, in_box(square, area), 25.0, WHITE);
    }
}

impl Overlay {
    fn of(page: &Page) -> Self {
        let mut overlay = Self::default();
        for fact in &page.facts {
            overlay.add(fact);
        }
        if let Some(lesson) = &page.lesson {
            match lesson.miss {
                Some(Miss::Win(threat)) => overlay.line(lesson.played.mark, threat.line),
                Some(Miss::Block(threat)) => overlay.line(lesson.played.mark.other(), threat.line),
                None => {}
            }
        }
        overlay
    }

    fn add(&mut self, fact: &Why) {
        let mark = fact.player();
        match fact {
            Why::Completes(played, line) | Why::Threatens(played, Threat { line, .. }) => {
                self.play(*played);
                self.line(mark, *line);
            }
            Why::Blocks(played, line) => {
                self.play(*played);
                self.line(mark.other(), *line);
            }
            Why::Forks(played, threats) => {
                self.play(*played);
                threats.iter().for_each(|it| self.line(mark, it.line));
            }
            Why::HasFork(_, threats) | Why::CouldFork(_, threats) => {
                threats.iter().for_each(|it| self.line(mark, it.line));
            }
            Why::Prepares(played)
            | Why::Tries(played)
            | Why::Loses(played)
            | Why::Fills(played)
            | Why::LeavesNoFork(played)
            | Why::Traps(played, _) => self.play(*played),
            Why::WouldLose(_, squares) => {
                self.losing
                    .extend(squares.iter().map(|&at| (at, Prospect::Loss)));
            }
            Why::HadWin(_) => {}
        }
    }

    fn play(&mut self, played: Move) {
        if !self.moves.contains(&played) {
            self.moves.push(played);
        }
    }

    fn line(&mut self, mark: Mark, line: Line) {
        if !self.lines.contains(&(mark, line)) {
            self.lines.push((mark, line));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::window::draw::color::{BLUE, ORANGE, PAPER};
    use crate::app::window::draw::scene::tests::pixels;
    use crate::app::window::practice::Tool;
    use crate::app::window::session::tests::practised;

    fn picture(moves: &[usize], tools: &[Tool]) -> impl Fn(u32, u32) -> u32 {
        pixels(&practised(moves, tools), None, (1500, 900))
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

    #[test]
    fn a_lesson_shows_the_board_from_before_its_move() {
        let moves = [0, 1, 4, 3, 2, 5, 8];
        assert_ne!(picture(&moves, &[])(750, 84), PAPER);
        let at = picture(&moves, &[Tool::Hint; 3]);
        assert_eq!(
            [at(750, 84), at(722, 18), at(604, 750)],
            [PAPER, INK, GREEN]
        );
        assert_ne!(at(750, 750), PAPER, "the line that was missed");
    }
}
