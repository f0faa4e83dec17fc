//! The coach's text and buttons, beside the board.

use super::Painter;
use super::color::{INK, MARGIN, NUMERAL, PAPER, RULE, WHITE, solid};
use super::{font, small_board};
use crate::app::text::wrap;
use crate::app::window::action::{Action, Tool};
use crate::app::window::layout::{Area, MAP_KEY, PANEL, TEXT};
use crate::app::window::practice::{Map, View, map_key};

const SIZE: f32 = 25.0;
const LINE_HEIGHT: f32 = 31.0;
const GAP: f32 = 8.0;
const SMALL_BOARD_LEFT: f32 = TEXT.right - small_board::SIDE;

/// Where the text and the small board go.
struct Column {
    lines: Vec<TextLine>,
    small_board_top: Option<f32>,
    /// How far down the panel the middle of the next line is.
    next: f32,
}

struct TextLine {
    text: String,
    /// How far down the panel its middle is.
    middle: f32,
    in_heading: bool,
}

impl Painter {
    pub fn panel(&mut self, view: &View, map: Option<&Map>) {
        self.rect(PANEL, solid(MARGIN));
        let column = Column::of(view);
        if let Some(last) = column.lines.iter().rfind(|line| line.in_heading) {
            let bottom = last.middle + TEXT.top;
            self.rect(Area { bottom, ..PANEL }, solid(INK));
        }
        for line in &column.lines {
            let color = if line.in_heading { WHITE } else { INK };
            let at = self.layout.point(TEXT.left, line.middle);
            let size = self.layout.scale(SIZE);
            self.canvas.color(solid(color));
            self.canvas.draw_text_from(&line.text, at, size);
        }
        if let (Some(page), Some(top)) = (view.page(), column.small_board_top) {
            self.small_board(page, SMALL_BOARD_LEFT, top);
        }
        if let Some(map) = map.filter(|map| !map.prospects.is_empty()) {
            self.label(&map_key(map.mover), MAP_KEY, 22.0, INK);
        }
    }

    pub fn tool_buttons(&mut self, view: &View, over: bool, hover: Option<Action>) {
        for tool in Tool::ALL {
            let (paper, ink) = if tool == Tool::Map && view.map_is_on {
                (INK, WHITE)
            } else if hover == Some(Action::Use(tool)) {
                (RULE, INK)
            } else if tool == Tool::Retry && !over {
                (PAPER, NUMERAL)
            } else {
                (WHITE, INK)
            };
            self.bar(tool.button(), paper);
            self.label(button_text(tool, over), tool.button(), 21.0, ink);
        }
    }
}

fn button_text(tool: Tool, over: bool) -> &'static str {
    match tool {
        Tool::Hint if over => "Why (H)",
        Tool::Hint => "Hint (H)",
        Tool::Map => "Map (M)",
        Tool::Undo => "Undo (U)",
        Tool::Retry => "Retry (R)",
    }
}

impl Column {
    /// The heading and then the sentences. A small board stands beside a page's advice.
    fn of(view: &View) -> Self {
        let mut column = Self {
            lines: Vec::new(),
            small_board_top: None,
            next: TEXT.top,
        };
        column.add_lines(view.heading(), TEXT.right, true);
        column.next += TEXT.top;

        match view.page_with_small_board() {
            Some(page) => {
                column.add_sentences(&page.fault);
                column.add_beside_small_board(&page.advice);
                column.add_sentences(&view.story_of(page));
                column.add_sentences(&page.offers);
            }
            None => column.add_sentences(&view.sentences()),
        }
        column
    }

    fn add_sentences(&mut self, sentences: &[String]) {
        for sentence in sentences {
            self.add_sentence(sentence, TEXT.right);
        }
    }

    /// What comes next begins below the small board, since it is about the big one.
    fn add_beside_small_board(&mut self, sentences: &[String]) {
        let top = self.next - SIZE / 2.0;
        let below = top + small_board::SIDE + GAP + LINE_HEIGHT / 2.0;
        self.small_board_top = Some(top);
        for sentence in sentences {
            if self.next < below {
                self.add_sentence(sentence, SMALL_BOARD_LEFT - GAP);
            } else {
                self.add_sentence(sentence, TEXT.right);
            }
        }
        self.next = self.next.max(below);
    }

    fn add_sentence(&mut self, sentence: &str, right: f32) {
        self.add_lines(sentence, right, false);
        self.next += GAP;
    }

    fn add_lines(&mut self, text: &str, right: f32, in_heading: bool) {
        // Every character of the font is equally wide.
        let columns = (right - TEXT.left) / (SIZE * font::ADVANCE);
        for text in wrap(text, columns as usize) {
            self.lines.push(TextLine {
                text,
                middle: self.next,
                in_heading,
            });
            self.next += LINE_HEIGHT;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use tic_tac_toe::{Cell, Computer, Level, Mark, Prospect, Solver, Square, coach};

    use super::*;
    use crate::app::coach::{hint_page, lesson_page, topics};
    use crate::app::options::{ComputerSetup, Detail, Mode, Seating};
    use crate::app::seats::Seats;
    use crate::app::series::Series;
    use crate::app::window::draw::color::{BLUE, GREEN, ORANGE};
    use crate::app::window::draw::scene::tests::pixels;
    use crate::app::window::practice::{Focus, Showing, names};
    use crate::app::window::session::Session;
    use crate::app::window::session::tests::practised;

    /// Plays every game, and checks a person's pages on the way. They are longest against the
    /// computer, since two people are called only X and O.
    fn check_every_page(computer_first: bool) {
        let computer = Some(ComputerSetup {
            level: Level::Easy,
            first: computer_first,
            seed: None,
        });
        let seating = Seating {
            computer,
            alternate: false,
        };
        let mut solver = Solver::default();
        let mut seen = HashSet::new();
        let mut games = vec![Vec::new()];
        while let Some(squares) = games.pop() {
            let mut series = Series::new(Seats::new(Mark::O, seating));
            for &square in &squares {
                series.play(square).expect("a free square");
            }
            let names = names(series.computer());
            let game = series.game();
            let mut pages = Vec::new();

            // The page of a lost game depends on the move that lost it, as well as on the grid.
            let mut losing_move = None;
            for mut topic in topics(&mut solver, &series) {
                let lesson = &topic.lesson;
                let map = coach::map(&mut solver, &lesson.before, lesson.played.mark);
                let is_later = losing_move.is_none_or(|(number, _, _)| number < lesson.number);
                if is_later
                    && lesson.mistake.is_some()
                    && map.contains(&(lesson.played.square, Prospect::Loss))
                {
                    losing_move = Some((lesson.number, lesson.before, lesson.played));
                }
                if lesson.number == squares.len() {
                    // These give the longest heading and ending.
                    topic.lost_the_game = false;
                    topic.is_last = false;
                    pages.push(lesson_page(&mut solver, &topic, &names).expect("a page"));
                }
            }
            if seen.insert((*game.grid(), losing_move)) {
                if Some(game.turn()) != series.computer() {
                    pages.extend(hint_page(&mut solver, &series, &names));
                }
                for square in Square::all() {
                    if game.clone().play(square).is_ok() {
                        games.push([&squares[..], &[square]].concat());
                    }
                }
            }
            for page in pages {
                let map = coach::map(&mut solver, &page.grid, page.best.mark);
                let most = map
                    .iter()
                    .map(|&(_, prospect)| prospect)
                    .max()
                    .expect("a free box");
                assert!(
                    map.contains(&(page.best.square, most)),
                    "Best is untrue: {page:?}"
                );
                let view = View {
                    showing: Showing::Page(page),
                    map_is_on: false,
                };
                fitted(&view);
                check_green_box(&view);
            }
        }
        assert!(seen.len() > 5_478);
    }

    /// One of the two boards has a green box, and no mark of the other player's is drawn in it.
    fn check_green_box(view: &View) {
        let page = view.page().expect("a page");
        assert_eq!(page.best.square.cell(&page.grid), Cell::Blank, "{page:?}");
        let has_small_board = Column::of(view).small_board_top.is_some();
        if let Some(Focus::Best(square)) = view.focus() {
            assert!(square == page.best.square && !has_small_board, "{page:?}");
            for step in &page.story.steps {
                let is_clear = step.played.square != square || step.played == page.best;
                assert!(is_clear, "{page:?}");
            }
        } else {
            assert!(has_small_board, "{page:?}");
            let better = names(None).place(page.best.square);
            assert!(page.advice[0].contains(&better), "{page:?}");
        }
    }

    #[test]
    fn the_small_board_shows_the_grid_as_it_was_with_the_better_move_in_green() {
        // O has box 1, and X should have taken box 5.
        let session = practised(&[0, 3, 1, 4, 2], &[Tool::Hint]);
        let column = Column::of(session.view().expect("practice"));
        let top = column.small_board_top.expect("a small board") as u32;
        let at = pixels(&session, None, (1600, 960));
        let boxes_with = |color| {
            let mut boxes = Vec::new();
            for index in 0..9 {
                let x = SMALL_BOARD_LEFT as u32 + index % 3 * 56;
                let y = top + index / 3 * 56 + 28;
                if (x + 2..x + 54).any(|x| at(x, y) == color) {
                    boxes.push(index + 1);
                }
            }
            boxes
        };
        assert_eq!([BLUE, ORANGE, GREEN].map(boxes_with), [[1], [5], [5]]);
    }

    #[test]
    fn every_page_fits_and_tags_a_best_box_when_the_computer_starts() {
        check_every_page(true);
    }

    #[test]
    fn every_page_fits_and_tags_a_best_box_when_the_computer_replies() {
        check_every_page(false);
    }

    #[test]
    fn the_rules_fit_above_the_maps_key_under_the_longest_message() {
        let session = practised(&[0, 1, 4, 3, 2, 5, 8], &[Tool::Map, Tool::Retry]);
        fitted(session.view().expect("practice"));
    }

    #[test]
    fn every_page_of_many_random_games_fits_the_panel() {
        let easy = ComputerSetup {
            level: Level::Easy,
            first: false,
            seed: Some(2),
        };
        let mut all_lines = HashSet::new();
        for computer in [None, Some(easy)] {
            let seating = Seating {
                computer,
                alternate: true,
            };
            let mut session = Session::new(Mode::Practice(Detail::Brief), seating);
            let mut random = Computer::new(Level::Easy, 1);
            for _ in 0..250 {
                all_lines.extend(fitted(session.view().expect("practice")));
                for _ in 0..9 {
                    session.act(Action::Use(Tool::Hint));
                    all_lines.extend(fitted(session.view().expect("practice")));
                    let game = session.series().game();
                    if let Some(square) = random.choose(game.grid(), game.turn()) {
                        session.act(Action::Play(square));
                    }
                }
                // Every lesson, and then the list of them.
                for _ in 0..9 {
                    session.act(Action::Use(Tool::Hint));
                    all_lines.extend(fitted(session.view().expect("practice")));
                }
                // A retried move, and its verdict.
                session.act(Action::Use(Tool::Retry));
                for _ in 0..9 {
                    let game = session.series().game();
                    if let Some(square) = random.choose(game.grid(), game.turn()) {
                        session.act(Action::Play(square));
                        all_lines.extend(fitted(session.view().expect("practice")));
                    }
                }
                session.act(Action::PlayAgain);
            }
        }
        for line in all_lines {
            let width = font::outline(&line, SIZE).expect("ink").bounds().right();
            assert!(TEXT.left + width <= TEXT.right, "{line}");
        }
    }

    /// The panel's lines, which must hold all its words and end above the map's key or the buttons.
    fn fitted(view: &View) -> Vec<String> {
        let lowest = if view.map_is_on {
            MAP_KEY.top - LINE_HEIGHT / 2.0
        } else {
            TEXT.bottom
        };
        let whole = format!("{} {}", view.heading(), view.sentences().join(" "));
        let mut text = Vec::new();
        let column = Column::of(view);
        for line in column.lines {
            assert!(line.middle <= lowest, "{} {whole}", line.middle);
            if let Some(top) = column.small_board_top {
                let beside = top - SIZE / 2.0..top + small_board::SIDE + SIZE / 2.0;
                let right = TEXT.left + line.text.len() as f32 * SIZE * font::ADVANCE;
                let is_clear = !beside.contains(&line.middle) || right < SMALL_BOARD_LEFT;
                assert!(is_clear, "{}", line.text);
            }
            text.push(line.text);
        }
        assert_eq!(text.join(" "), whole);
        text
    }
}
