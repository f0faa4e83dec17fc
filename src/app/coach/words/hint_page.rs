//! A page about the move to make now.

use tic_tac_toe::Prospect;

use super::names::Names;
use super::narration::{how_to_win, narrate};
use super::reasons::{also_named, could_fork, how_it_stops_the_fork, rules_only_draw};
use super::rule_text::rule_says;
use crate::app::coach::Page;
use crate::app::coach::facts::{Advice, Source, Suggestion};
use crate::app::text::capital;

const SAFE: &str = "It is safe: if nobody makes a mistake, the game will be a draw.";

pub fn hint_page(suggestion: &Suggestion, names: &Names) -> Page {
    let best = suggestion.advice.best;
    let turn = capital(&(names.turn)(suggestion.number));
    let who = names.who(best.mark);
    let place = names.place(best.square);
    let opening = if suggestion.advice.result == Prospect::Win {
        how_to_win(best.mark, names)
    } else {
        SAFE.to_owned()
    };
    Page {
        number: suggestion.number,
        heading: format!("{turn} is next: {who} should take {place}."),
        fault: Vec::new(),
        advice: reasons(&suggestion.advice, names),
        grid: suggestion.grid,
        best,
        story: suggestion.story.clone(),
        narration: narrate(opening, &suggestion.story, names),
        offers: Vec::new(),
    }
}

fn reasons(advice: &Advice, names: &Names) -> Vec<String> {
    let best = advice.best;
    let mut sentences = Vec::new();
    match advice.source {
        Source::Rule(rule) => sentences.push(rule_says(rule)),
        Source::LookingAhead { rules_pick } => {
            let who = names.who(best.mark);
            let at = names.at(best.square);
            sentences.push(rules_only_draw(rules_pick, names));
            sentences.push(format!(
                "By looking ahead, {who} can make sure of a win with {at}."
            ));
        }
    }
    if let Some(fork) = &advice.stopped_fork {
        sentences.push(format!("{}.", could_fork(best, fork, names)));
        sentences.extend(how_it_stops_the_fork(best, fork, names));
    }
    sentences.extend(also_named("The hint", advice, names));
    sentences
}
