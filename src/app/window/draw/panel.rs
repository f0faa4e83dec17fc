//! The coach's text and buttons, beside the board.

use super::Painter;
use super::color::{INK, MARGIN, NUMERAL, PAPER, RULE, WHITE, solid};
use super::font;
use crate::app::window::coach_text;
use crate::app::window::layout::{MAP_KEY, PANEL, TEXT, TOOL_BUTTONS};
use crate::app::window::practice::{Page, Tool};
use crate::app::window::session::Action;

const SIZE: f32 = 27.0;
const LINE_HEIGHT: f32 = 34.0;
const GAP: f32 = 12.0;

impl Painter {
    pub fn panel(&mut self, page: &Page, over: bool, hover: Option<Action>) {
        self.rect(PANEL, solid(MARGIN));
        let lines = lines(page);
        let heading_lines = wrap(&page.heading).len();
        if let Some((_, middle)) = lines.iter().take(heading_lines).next_back() {
            self.rect([PANEL[0], 0.0, PANEL[2], middle + TEXT[1]], solid(INK));
        }
        for (index, (line, middle)) in lines.iter().enumerate() {
            let color = if index < heading_lines { WHITE } else { INK };
            let (at, size) = (self.layout.point(TEXT[0], *middle), self.layout.scale(SIZE));
            self.canvas
                .color(solid(color))
                .draw_text_from(line, at, size);
        }
        if let Some((mover, _)) = page.map.as_ref().filter(|(_, map)| !map.is_empty()) {
            self.label(&coach_text::map_key(*mover), MAP_KEY, 22.0, INK);
        }
        for (tool, area) in TOOL_BUTTONS {
            let (paper, ink) = match hover == Some(Action::Use(tool)) {
                _ if tool == Tool::Map && page.map.is_some() => (INK, WHITE),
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
fn lines(page: &Page) -> Vec<(String, f32)> {
    let (mut lines, mut middle) = (Vec::new(), TEXT[1]);
    for (index, paragraph) in [&page.heading]
        .into_iter()
        .chain(&page.sentences)
        .enumerate()
    {
        for line in wrap(paragraph) {
            lines.push((line, middle));
            middle += LINE_HEIGHT;
        }
        middle += if index == 0 { TEXT[1] } else { GAP };
    }
    lines
}

/// Breaks the text at spaces. It is ASCII, in a font whose characters are all as wide.
fn wrap(text: &str) -> Vec<String> {
    let columns = ((TEXT[2] - TEXT[0]) / (SIZE * font::ADVANCE)) as usize;
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + 1 + word.len() <= columns => line.extend([" ", word]),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use tic_tac_toe::{Computer, Level};

    use super::*;
    use crate::app::window::session::tests::practised;

    #[test]
    fn every_page_of_many_random_games_fits_the_panel() {
        let (mut session, mut random) = (practised(&[], &[]), Computer::new(Level::Easy, 1));
        let mut pages = std::collections::HashSet::new();
        for _ in 0..500 {
            while session.series().game().outcome().is_none() {
                session.act(Action::Use(Tool::Hint));
                pages.extend(session.page().map(fitted));
                let game = session.series().game();
                session.act(Action::Play(
                    random.choose(game.grid(), game.turn()).expect("a move"),
                ));
            }
            loop {
                session.act(Action::Use(Tool::Hint));
                pages.extend(session.page().map(fitted));
                if session.page().is_some_and(|page| page.lesson.is_none()) {
                    break;
                }
            }
            session.act(Action::PlayAgain);
        }
        for line in pages
            .into_iter()
            .flatten()
            .collect::<std::collections::HashSet<_>>()
        {
            let width = font::outline(&line, SIZE).expect("ink").bounds().right();
            assert!(TEXT[0] + width <= TEXT[2], "{line}");
        }
    }

    /// The page's lines, which must hold all its words and end above the map's key.
    fn fitted(page: &Page) -> Vec<String> {
        let (text, heights): (Vec<_>, Vec<_>) = lines(page).into_iter().unzip();
        assert!(heights.iter().all(|&middle| middle <= TEXT[3]), "{text:#?}");
        let whole = format!("{} {}", page.heading, page.sentences.join(" "));
        assert_eq!(text.join(" "), whole);
        text
    }
}
