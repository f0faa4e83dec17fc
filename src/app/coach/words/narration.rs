//! A story in words.

use tic_tac_toe::{Mark, Square};

use super::names::Names;
use crate::app::coach::facts::story::{Effect, Step, Story};

/// The opening, and then a sentence for each move.
pub fn narrate(opening: String, story: &Story, names: &Names) -> Vec<String> {
    let mut sentences = vec![opening];
    for step in &story.steps {
        let subject = names.subject(step.played.mark);
        let action = action(step, names);
        let effect = effect(step, names);
        sentences.push(format!("{}: {subject} {action}{effect}.", step.letter));
    }
    sentences
}

/// An opening for the story of a win.
pub fn how_to_win(winner: Mark, names: &Names) -> String {
    let who = names.who(winner);
    format!("{} show how {who} can win.", names.letters())
}

fn action(step: &Step, names: &Names) -> String {
    let square = step.played.square;
    let s = names.verb_ending(step.played.mark);
    let blocks = step.blocked.is_some();
    if step.is_first() {
        let verb = if blocks { "block" } else { "play" };
        if names.has_picture {
            format!("{verb}{s} here")
        } else {
            format!("{verb}{s} at {}", names.at(square))
        }
    } else if blocks {
        format!("must block at {}", names.at(square))
    } else {
        format!("take{s} {}", names.place(square))
    }
}

/// The end of the move's sentence. It may be empty.
fn effect(step: &Step, names: &Names) -> String {
    let mark = step.played.mark;
    let who = names.who(mark);
    let other = names.who(mark.other());
    let s = names.verb_ending(mark);
    let blocks = step.blocked.is_some();
    match &step.effect {
        Effect::Wins(_) => format!(", and win{s} with three in a line"),
        Effect::MissesWin(square) => format!(" instead of winning at {}", names.at(*square)),
        Effect::LeavesDanger if blocks => ", but there is a second threat".to_owned(),
        Effect::LeavesDanger => " instead of blocking".to_owned(),
        Effect::Forks(threats) => {
            let squares: Vec<Square> = threats.iter().map(|threat| threat.square).collect();
            let wins = names.at_one_of(&squares);
            format!(", and make{s} a fork: {who} can win at {wins}, and {other} can block only one")
        }
        Effect::Threatens(square) => format!(", and threaten{s} to win at {}", names.at(*square)),
        Effect::HarmlessThreat(square) => {
            let at = names.at(*square);
            format!(", and make{s} only one threat: {other} can block it at {at}")
        }
        Effect::FillsGrid => ", and the grid is full".to_owned(),
        Effect::Prepares => format!(", and now no move can save {other}"),
        Effect::Nothing if blocks || step.is_first() => String::new(),
        Effect::Nothing => ", but any other move would lose too".to_owned(),
    }
}
