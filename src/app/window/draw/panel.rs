//! The coach's text and buttons, beside the board.

use super::Painter;
use super::color::{INK, MARGIN, NUMERAL, PAPER, RULE, WHITE, solid};
use super::font;
use crate::app::text::wrap;
use crate::app::window::action::{Action, Tool};
use crate::app::window::layout::{Area, MAP_KEY, PANEL, TEXT};
use crate::app::window::practice::{Map, View, map_key};

const SIZE: f32 = 25.0;
const LINE_HEIGHT: f32 = 31.0;
const GAP: f32 = 8.0;
/// Every character of the font is equally wide.
const COLUMNS: usize = ((TEXT.right - TEXT.left) / (SIZE * font::ADVANCE)) as usize;

struct TextLine {
    text: String,
    /// How far down the panel its middle is.
    middle: f32,
    in_heading: bool,
}

impl Painter {
    pub fn panel(&mut self, view: &View, map: Option<&Map>) {
        self.rect(PANEL, solid(MARGIN));
        let lines = lines(view);
        if let Some(last) = lines.iter().rfind(|line| line.in_heading) {
            let bottom = last.middle + TEXT.top;
            self.rect(Area { bottom, ..PANEL }, solid(INK));
        }
        for line in &lines {
            let color = if line.in_heading { WHITE } else { INK };
            let at = self.layout.point(TEXT.left, line.middle);
            let size = self.layout.scale(SIZE);
            self.canvas.color(solid(color));
            self.canvas.draw_text_from(&line.text, at, size);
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

/// The heading's lines and then the sentences'.
fn lines(view: &View) -> Vec<TextLine> {
    let mut lines = Vec::new();
    let mut middle = TEXT.top;
    for text in wrap(view.heading(), COLUMNS) {
        lines.push(TextLine {
            text,
            middle,
            in_heading: true,
        });
        middle += LINE_HEIGHT;
    }
    middle += TEXT.top;
    for sentence in view.sentences() {
        for text in wrap(&sentence, COLUMNS) {
            lines.push(TextLine {
                text,
                middle,
                in_heading: false,
            });
            middle += LINE_HEIGHT;
        }
        middle += GAP;
    }
    lines
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use tic_tac_toe::{Computer, Level, Mark, Prospect, Solver, Square, coach};

    use super::*;
    use crate::app::coach::{hint_page, lesson_page, topics};
    use crate::app::options::{ComputerSetup, Detail, Mode, Seating};
    use crate::app::seats::Seats;
    use crate::app::series::Series;
    use crate::app::window::practice::{Showing, names};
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
                fitted(&View {
                    showing: Showing::Page(page),
                    map_is_on: false,
                });
            }
        }
        assert!(seen.len() > 5_478);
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
        for line in lines(view) {
            assert!(line.middle <= lowest, "{} {whole}", line.middle);
            text.push(line.text);
        }
        assert_eq!(text.join(" "), whole);
        text
    }
}
