//! The sentences about an advised move that a hint's page and a lesson's page share.

use tic_tac_toe::coach::ForkStop;
use tic_tac_toe::{Move, Prospect, Square};

use super::names::Names;
use super::rule_text::OPPOSITE_CORNERS;
use crate::app::coach::facts::{Advice, StoppedFork};

/// Such as `Ann could fork at 1 3`, with no full stop. `best` is the move that stops it.
pub fn could_fork(best: Move, fork: &StoppedFork, names: &Names) -> String {
    let other = names.subject(best.mark.other());
    format!("{other} could fork at {}", names.at_one_of(&fork.places))
}

pub fn how_it_stops_the_fork(best: Move, fork: &StoppedFork, names: &Names) -> Vec<String> {
    let at = names.at(best.square);
    let other = names.who(best.mark.other());
    let how = match fork.stop {
        ForkStop::Takes => format!("Taking {at} first leaves {other} no fork."),
        ForkStop::ForcesBlock(block) => {
            let block = names.at(block);
            format!(
                "Taking {at} makes a threat: {other} must block at {block}, and that makes no fork."
            )
        }
    };
    if !fork.against_opposite_corners {
        return vec![how];
    }
    let why_not_a_corner =
        format!("Taking one of those corners still leaves {other} a fork at the other.");
    vec![why_not_a_corner, how, OPPOSITE_CORNERS.to_owned()]
}

pub fn rules_only_draw(rules_pick: Square, names: &Names) -> String {
    let place = names.place(rules_pick);
    format!("The rules would pick {place}, which is safe, but only draws.")
}

/// Where the learner may have just read another square in the `line`, says that it is good too.
pub fn also_named(line: &str, advice: &Advice, names: &Names) -> Option<String> {
    if !names.has_lines {
        return None;
    }
    let place = names.place(advice.hinted?);
    let result = if advice.result == Prospect::Win {
        "leads to a win"
    } else {
        "is safe"
    };
    Some(format!("{line} names {place}, which {result} too."))
}
