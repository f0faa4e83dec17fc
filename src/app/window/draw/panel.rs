//! The coach's text and buttons, beside the board.

use super::Painter;
use super::color::{INK, MARGIN, NUMERAL, PAPER, RULE, WHITE, solid};
use super::font;
use crate::app::coach_text::wrap;
use crate::app::window::coach_text;
use crate::app::window::layout::{MAP_KEY, PANEL, TEXT, TOOL_BUTTONS};
use crate::app::window::practice::{Tool, View};
use crate::app::window::session::Action;

const SIZE: f32 = 25.0;
const LINE_HEIGHT: f32 = 31.0;
const GAP: f32 = 10.0;
/// Every character of the font is equally wide.
const COLUMNS: usize = ((TEXT[2] - TEXT[0]) / (SIZE * font::ADVANCE)) as usize;

impl Painter {
    pub fn panel(&mut self, view: &View, over: bool, hover: Option<Action>) {
        self.rect(PANEL, solid(MARGIN));
        let lines = lines(view);
        let heading_lines = wrap(&view.heading, COLUMNS).len();
        if let Some((_, middle)) = lines.iter().take(heading_lines).next_back() {
            self.rect([PANEL[0], 0.0, PANEL[2], middle + TEXT[1]], solid(INK));
        }
        for (index, (line, middle)) in lines.iter().enumerate() {
            let color = if index < heading_lines { WHITE } else { INK };
            let (at, size) = (self.layout.point(TEXT[0], *middle), self.layout.scale(SIZE));
            self.canvas.color(solid(color));
            self.canvas.draw_text_from(line, at, size);
        }
        if let Some((mover, _)) = view.map.as_ref().filter(|(_, map)| !map.is_empty()) {
            self.label(&coach_text::map_key(*mover), MAP_KEY, 22.0, INK);
        }
        for (tool, area) in TOOL_BUTTONS {
            let (paper, ink) = match hover == Some(Action::Use(tool)) {
                _ if tool == Tool::Map && view.map.is_some() => (INK, WHITE),
                true => (RULE, INK),
                false if tool == Tool::Retry && !over => (PAPER, NUMERAL),
                false => (WHITE, INK),
            };
            self.bar(area, paper);
            self.label(button_text(tool, over), area, 21.0, ink);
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

/// The heading's lines and then the sentences', each with the height of its middle.
fn lines(view: &View) -> Vec<(String, f32)> {
    let (mut lines, mut middle) = (Vec::new(), TEXT[1]);
    let paragraphs = [&view.heading].into_iter().chain(&view.sentences);
    for (index, paragraph) in paragraphs.enumerate() {
        for line in wrap(paragraph, COLUMNS) {
            lines.push((line, middle));
            middle += LINE_HEIGHT;
        }
        middle += if index == 0 { TEXT[1] } else { GAP };
    }
    lines
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use tic_tac_toe::{Computer, Level};

    use super::*;
    use crate::app::options::{ComputerSetup, Detail, Mode, Seating};
    use crate::app::window::session::Session;

    #[test]
    fn every_page_of_many_random_games_fits_the_panel() {
        let (level, first, seed) = (Level::Easy, false, Some(2));
        let mut all_lines = HashSet::new();
        for computer in [None, Some(ComputerSetup { level, first, seed })] {
            let seating = Seating {
                computer,
                alternate: true,
            };
            let mut session = Session::new(Mode::Practice(Detail::Brief), seating);
            let mut random = Computer::new(Level::Easy, 1);
            for _ in 0..250 {
                all_lines.extend(fitted(&session));
                for _ in 0..9 {
                    session.act(Action::Use(Tool::Hint));
                    all_lines.extend(fitted(&session));
                    let game = session.series().game();
                    if let Some(square) = random.choose(game.grid(), game.turn()) {
                        session.act(Action::Play(square));
                    }
                }
                // Every lesson, and then the list of them.
                for _ in 0..9 {
                    session.act(Action::Use(Tool::Hint));
                    all_lines.extend(fitted(&session));
                }
                session.act(Action::PlayAgain);
            }
        }
        for line in all_lines {
            let width = font::outline(&line, SIZE).expect("ink").bounds().right();
            assert!(TEXT[0] + width <= TEXT[2], "{line}");
        }
    }

    /// The panel's lines, which must hold all its words and end above the buttons.
    fn fitted(session: &Session) -> Vec<String> {
        let view = session.view().expect("practice");
        let (text, heights): (Vec<_>, Vec<_>) = lines(view).into_iter().unzip();
        assert!(heights.iter().all(|&middle| middle <= TEXT[3]), "{text:#?}");
        let whole = format!("{} {}", view.heading, view.sentences.join(" "));
        assert_eq!(text.join(" "), whole);
        text
    }
}
