//! The words of a page about a move that went wrong.

use tic_tac_toe::{Mark, Move, Solver};

use super::correction::{Alternative, Correction, Fault, Purpose, Topic};
use super::gain::Gain;
use super::names::Names;
use super::narration::narrate;
use super::page::Page;
use super::rule_text::{could_fork, how_it_stops_the_fork, rule_says};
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
        Story::of_win(solver, &lesson.before, lesson.played, mark.other())
    } else {
        Story::of_win(solver, &lesson.before, better, mark)
    };
    let mut advice = lesson_advice(mark, &correction, "", names);
    if !names.has_picture {
        let turn = (names.turn)(lesson.number);
        advice.push(format!("Here is the grid before {turn}."));
    }
    let retry = (names.retry)(lesson.number);
    Page {
        number: lesson.number,
        heading: heading(topic, &correction, names),
        advice,
        grid: lesson.before,
        best: Move {
            mark,
            square: correction.best(),
        },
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

/// The rule, and what to have played. `when` may name the move, as ` on move 2`.
pub fn lesson_advice(
    mark: Mark,
    correction: &Correction,
    when: &str,
    names: &Names,
) -> Vec<String> {
    let rule = match correction.rule {
        Some(rule) => rule_says(rule),
        None => "The rules are not enough here: this one takes looking ahead.".to_owned(),
    };
    let mut advice = vec![rule, should_have_taken(mark, correction, when, names)];
    if let Purpose::StopFork(stop) = &correction.purpose {
        advice.extend(how_it_stops_the_fork(stop, names));
    }
    if let Some(alternative) = &correction.alternative {
        advice.push(name_alternative(mark, alternative, names));
    }
    advice
}

fn should_have_taken(mark: Mark, correction: &Correction, when: &str, names: &Names) -> String {
    let should = format!("should have taken {}{when}", names.place(correction.better));
    let subject = names.subject(mark);
    match &correction.purpose {
        Purpose::Win => format!("{subject} {should}."),
        Purpose::WinAtOnce => format!("{subject} {should} to win at once."),
        Purpose::Block => format!("{subject} {should} to block."),
        Purpose::BlockInLostGame => format!("{subject} {should} to block, even in a lost game."),
        Purpose::Fork => format!("{subject} {should} to make a fork."),
        Purpose::StopFork(stop) => {
            let danger = could_fork(stop, names);
            format!("{danger}, so {} {should}.", names.who(mark))
        }
        Purpose::BeSafe => format!("{subject} {should} to be safe."),
    }
}

fn name_alternative(mark: Mark, alternative: &Alternative, names: &Names) -> String {
    let who = names.who(mark);
    let other = names.who(mark.other());
    let place = names.place(alternative.square);
    match alternative.gain {
        Gain::Nothing => format!("{} was just as good.", capital(&place)),
        Gain::Win => format!("That only draws. With {place}, {who} could have made sure of a win."),
        Gain::Trap { .. } | Gain::LaterChances => {
            let place = capital(&place);
            format!("{place} was safe too, and gave {other} more chances to go wrong.")
        }
    }
}

/// The sentence that leads into the story.
fn opening(mark: Mark, correction: &Correction, names: &Names) -> String {
    let letters = names.letters();
    let who = names.who(mark);
    let other = names.who(mark.other());
    if correction.delays_a_fork {
        format!("The move that {who} made only delays a fork. {letters} show how {other} can win.")
    } else if correction.loses {
        format!("{letters} show how {other} can win after the move that {who} made.")
    } else {
        format!("{letters} show how {who} could have won.")
    }
}
