//! A page about a move that went wrong.

use tic_tac_toe::Prospect;
use tic_tac_toe::coach::Rule;

use super::names::Names;
use super::narration::{how_to_win, narrate};
use super::reasons::{also_named, could_fork, how_it_stops_the_fork, rules_only_draw};
use super::rule_text::{it_broke, rule_says};
use crate::app::coach::Page;
use crate::app::coach::facts::{Advice, Correction, Fault, Source, Topic};
use crate::app::text::capital;

pub fn lesson_page(topic: &Topic, correction: &Correction, names: &Names) -> Page {
    let lesson = &topic.lesson;
    let mut advice = better_move(correction, names);
    if !names.has_picture {
        let turn = (names.turn)(lesson.number);
        advice.push(format!("Here is the grid before {turn}."));
    }
    let mut offer = format!("{} to try that move again.", (names.retry)(lesson.number));
    if !topic.is_last {
        offer += &format!(" {} for the next lesson.", capital(names.why));
    }
    Page {
        number: lesson.number,
        heading: heading(topic, correction, names),
        fault: what_went_wrong(correction, names),
        advice,
        grid: lesson.before,
        best: correction.advice.best,
        story: correction.story.clone(),
        narration: narrate(opening(correction, names), &correction.story, names),
        offers: vec![offer],
    }
}

fn heading(topic: &Topic, correction: &Correction, names: &Names) -> String {
    let turn = capital(&(names.turn)(topic.lesson.number));
    let fault = match correction.fault {
        Fault::LostTheGame => "lost the game",
        Fault::CouldHaveLost => "could have lost the game",
        Fault::MissedWin => "missed a win",
        Fault::MissedBlock => "missed a block",
        Fault::MissedWayToWin => "missed a way to win",
    };
    let who = names.who(topic.lesson.played.mark);
    let place = names.place(topic.lesson.played.square);
    format!("{turn} {fault}: {who} took {place}.")
}

fn what_went_wrong(correction: &Correction, names: &Names) -> Vec<String> {
    let advice = &correction.advice;
    match (correction.broken, advice.source) {
        (Some(rule), Source::Rule(_)) => rule_to_follow(rule, advice, names),
        (Some(rule), Source::LookingAhead { rules_pick }) if correction.loses => {
            vec![it_broke(rule), rules_only_draw(rules_pick, names)]
        }
        (Some(_), Source::LookingAhead { .. }) => {
            vec!["That move was safe, and the rules do not find a better one.".to_owned()]
        }
        (None, _) => vec!["That move followed the rules, and it was safe.".to_owned()],
    }
}

fn rule_to_follow(rule: Rule, advice: &Advice, names: &Names) -> Vec<String> {
    let mut sentences = Vec::new();
    if let (Rule::BestPlace, Some(fork)) = (rule, &advice.stopped_fork) {
        // The centre may be free, and yet not be one of them.
        let choices = names.at_one_of(&fork.choices);
        sentences.push(format!(
            "To stop a fork, rule 4 leaves only {choices} to choose from."
        ));
    }
    sentences.push(rule_says(rule));
    sentences
}

/// The move that keeps to the broken rule, or else the win that looking ahead finds.
fn better_move(correction: &Correction, names: &Names) -> Vec<String> {
    let advice = &correction.advice;
    let best = advice.best;
    let who = names.who(best.mark);
    let place = names.place(best.square);
    let (Some(rule), Source::Rule(_)) = (correction.broken, advice.source) else {
        return vec![format!(
            "By looking ahead, {who} could have made sure of a win with {place}."
        )];
    };
    let should = format!("should have taken {place}");
    let mut sentences = Vec::new();
    if let (Rule::LeaveNoFork, Some(fork)) = (rule, &advice.stopped_fork) {
        let danger = could_fork(best, fork, names);
        sentences.push(format!("{danger}, so {who} {should}."));
        sentences.extend(how_it_stops_the_fork(best, fork, names));
    } else {
        let purpose = purpose(rule, advice.result);
        sentences.push(format!("{} {should} {purpose}.", names.subject(best.mark)));
    }
    sentences.extend(also_named("The review", advice, names));
    sentences
}

fn purpose(rule: Rule, result: Prospect) -> &'static str {
    match (rule, result) {
        (Rule::Win, _) => "to win at once",
        (Rule::Block, Prospect::Loss) => "to block, even in a lost game",
        (Rule::Block, _) => "to block",
        (Rule::Fork, _) => "to make a fork",
        (_, Prospect::Win) => "to make sure of a win",
        (_, _) => "to be safe",
    }
}

/// The sentence that leads into the story.
fn opening(correction: &Correction, names: &Names) -> String {
    let mark = correction.advice.best.mark;
    let letters = names.letters();
    let who = names.who(mark);
    let other = names.who(mark.other());
    if correction.delays_a_fork {
        let how = how_to_win(mark.other(), names);
        format!("The move that {who} made only delays a fork. {how}")
    } else if correction.loses {
        format!("{letters} show how {other} can win after the move that {who} made.")
    } else {
        format!("{letters} show how {who} could have won.")
    }
}
