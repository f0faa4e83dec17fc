//! The five rules, as players read them, and how a move meets rule 4.

use tic_tac_toe::Line;
use tic_tac_toe::coach::Rule;

use super::method::{ForkStop, Way};
use super::names::Names;

const HOW_TO_USE_THEM: [&str; 6] = [
    "Go down the list. When a rule leaves you a choice, ask the next one.",
    "A threat is two marks in a line, with the third place still free.",
    "If the other player could fork on their next move, follow rule 4 like this:",
    "Step 1: Take a place where they could fork, if that leaves them no fork at all.",
    "Step 2: Or else make a threat, and check that blocking it gives them no fork.",
    OPPOSITE_CORNERS,
];
const OPPOSITE_CORNERS: &str =
    "Remember: if you have just the centre against opposite corners, take a side.";

/// A sentence for each rule, and then how to use them.
pub fn five_rules() -> Vec<String> {
    let mut sentences = Vec::new();
    for rule in Rule::ALL {
        sentences.push(format!("Rule {}: {}", rule.number(), text_of(rule)));
    }
    for note in HOW_TO_USE_THEM {
        sentences.push(note.to_owned());
    }
    sentences
}

/// How a page quotes the rule.
pub fn rule_says(rule: Rule) -> String {
    format!("Rule {} says: {}", rule.number(), text_of(rule))
}

/// Such as `Ann could fork at 1 3`, with no full stop.
pub fn could_fork(stop: &ForkStop, names: &Names) -> String {
    let other = names.subject(stop.played.mark.other());
    format!("{other} could fork at {}", names.at_one_of(&stop.forks))
}

pub fn how_it_stops_the_fork(stop: &ForkStop, names: &Names) -> Vec<String> {
    let at = names.at(stop.played.square);
    let other = names.who(stop.played.mark.other());
    let how = match &stop.way {
        Way::Takes => format!("Taking {at} first leaves {other} no fork."),
        Way::Spoils(lines) => {
            let lines: Vec<String> = lines.iter().map(Line::to_string).collect();
            let lines = lines.join(" and ");
            format!("Taking {at} spoils {lines} for {other}, and leaves no fork.")
        }
        Way::ForcesBlock(block) => {
            let block = names.at(*block);
            format!(
                "Taking {at} makes a threat: {other} must block at {block}, and that makes no fork."
            )
        }
    };
    if !stop.against_opposite_corners {
        return vec![how];
    }
    let why_not_a_corner =
        format!("Taking one of those corners still leaves {other} a fork at the other.");
    vec![why_not_a_corner, how, OPPOSITE_CORNERS.to_owned()]
}

fn text_of(rule: Rule) -> &'static str {
    match rule {
        Rule::Win => "Win if you can.",
        Rule::Block => "Block if you must.",
        Rule::Fork => "Fork if you can: make two threats at once.",
        Rule::LeaveNoFork => "Leave the other player no fork.",
        Rule::BestPlace => "Take the centre, or else a corner, or else a side.",
    }
}
