//! The words of a page about a move that went wrong.

use tic_tac_toe::{Mark, Move, Solver};

use super::correction::{Correction, Fault, Purpose, Topic};
use super::names::Names;
use super::narration::narrate;
use super::page::Page;
use super::rule_text::rule_says;
use super::story::Story;
use crate::app::text::capital;

pub fn lesson_page(solver: &mut Solver, topic: &Topic, names: &Names) -> Page {
    let lesson = &topic.lesson;
    let mark = lesson.played.mark;
    let correction = Correction::of(solver, topic);
    let better = Move {
        mark,
        square: correction.better,
    };
    // A move that loses is played out. After any other, the story shows the win that was missed.
    let story = if correction.loses {
        Story::new(solver, &lesson.before, lesson.played, Some(mark.other()))
    } else {
        Story::new(solver, &lesson.before, better, Some(mark))
    };
    let retry = (names.retry)(lesson.number);
    Page {
        number: lesson.number,
        heading: heading(topic, &correction, names),
        advice: advice(mark, &correction, names),
        grid: lesson.before,
        better,
        narration: narrate(opening(mark, &correction, names), &story, names),
        story,
        way_back: Some(format!("{retry} to try that move again.")),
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

fn advice(mark: Mark, correction: &Correction, names: &Names) -> Vec<String> {
    let mut advice = Vec::new();
    if let Some(rule) = correction.rule {
        advice.push(rule_says(rule));
    }
    if correction.takes_looking_ahead {
        advice.push("The rules are not enough here: this one takes looking ahead.".to_owned());
    }
    let subject = names.subject(mark);
    let place = names.place(correction.better);
    let purpose = match correction.purpose {
        Purpose::Win => "",
        Purpose::WinAtOnce => " to win at once",
        Purpose::Block => " to block",
        Purpose::BlockInLostGame => " to block, even in a lost game",
        Purpose::Fork => " to make a fork",
        Purpose::BeSafe => " to be safe",
    };
    advice.push(format!("{subject} should have taken {place}{purpose}."));
    advice
}

/// The sentence that leads into the story.
fn opening(mark: Mark, correction: &Correction, names: &Names) -> String {
    let who = names.who(mark);
    let other = names.who(mark.other());
    if correction.loses {
        format!("The letters show how {other} can win after the move that {who} made.")
    } else {
        format!("The letters show how {who} could have won.")
    }
}
