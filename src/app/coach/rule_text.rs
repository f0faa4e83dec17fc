//! The five rules, as players read them.

use tic_tac_toe::coach::Rule;

const HOW_TO_USE_THEM: [&str; 2] = [
    "Go down the list. When a rule leaves you a choice, ask the next one.",
    "A threat is two marks in a line, with the third place still free.",
];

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

fn text_of(rule: Rule) -> &'static str {
    match rule {
        Rule::Win => "Win if you can.",
        Rule::Block => "Block if you must.",
        Rule::Fork => "Fork if you can: make two threats at once.",
        Rule::LeaveNoFork => "Leave the other player no fork.",
        Rule::BestPlace => "Take the centre, or else a corner, or else a side.",
    }
}
