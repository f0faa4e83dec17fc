//! A page for a game that is lost but not over. It draws the grid as it is now, so it leaves the
//! better move to the page of the earlier grid.

use super::names::Names;
use super::narration::{how_to_win, narrate};
use super::rule_text::it_broke;
use crate::app::coach::Page;
use crate::app::coach::facts::LostGame;
use crate::app::text::capital;

pub fn lost_page(lost: &LostGame, names: &Names) -> Page {
    let mark = lost.best.mark;
    let who = names.who(mark);
    let other = names.who(mark.other());
    let turn = (names.turn)(lost.number);
    let taken = names.place(lost.losing_move.square);
    let best = names.place(lost.best.square);
    Page {
        number: lost.number,
        heading: format!(
            "{} lost the game: only a mistake by {other} can save {who} now.",
            capital(&turn)
        ),
        fault: vec![
            format!("On {turn}, {who} took {taken}."),
            it_broke(lost.broken),
        ],
        advice: vec![format!("Now the best that {who} can try is {best}.")],
        grid: lost.grid,
        best: lost.best,
        story: lost.story.clone(),
        narration: narrate(how_to_win(mark.other(), names), &lost.story, names),
        offers: vec![
            way_back(lost.undos, names),
            format!("Then {} to see a better move.", names.why),
        ],
    }
}

fn way_back(undos: usize, names: &Names) -> String {
    let undo = names.undo;
    if undos == 1 {
        format!("{undo} to try that move again.")
    } else {
        format!("{undo} to go back. After {undos} undos, you can try that move again.")
    }
}
