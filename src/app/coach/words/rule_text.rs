//! The five rules, as players read them.

use tic_tac_toe::coach::Rule;

const HOW_TO_USE_THEM: [&str; 7] = [
    "Go down the list. When a rule leaves you a choice, ask the next one.",
    "A threat is two of one player's marks in a line, with the third place free.",
    "To block is to take the free place of a threat. Stopping a fork is not a block.",
    "If the other player could fork on their next move, follow rule 4 like this:",
    "Step 1: Take a place where they could fork, if that leaves them no fork at all.",
    "Step 2: Or else make a threat, but only if their blocking move is not a fork.",
    OPPOSITE_CORNERS,
];
pub const OPPOSITE_CORNERS: &str =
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

/// Quotes the rule that gives a move.
pub fn rule_says(rule: Rule) -> String {
    format!("Rule {} says: {}", rule.number(), text_of(rule))
}

/// Quotes the rule that a move broke.
pub fn it_broke(rule: Rule) -> String {
    format!("That broke rule {}: {}", rule.number(), text_of(rule))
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
