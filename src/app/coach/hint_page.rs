//! The words of a page about the move to make now.

use tic_tac_toe::coach::{self, Reason, Rule};
use tic_tac_toe::{Grid, Mark, Move, Solver};

use super::correction::{Correction, topics};
use super::gain::Gain;
use super::lesson_page::lesson_advice;
use super::method::{ForkStop, Way};
use super::names::Names;
use super::narration::narrate;
use super::page::Page;
use super::rule_text::{could_fork, how_it_stops_the_fork, rule_says};
use super::story::Story;
use super::suggestion::{RulesPick, Suggestion};
use crate::app::series::Series;
use crate::app::text::{capital, spelled_out};

const SAFE: &str = "It is safe: if nobody makes a mistake, the game will be a draw.";

/// `None` if the game is over.
pub fn hint_page(solver: &mut Solver, series: &Series, names: &Names) -> Option<Page> {
    let grid = series.game().grid();
    let mark = series.game().turn();
    let hint = coach::hint(solver, grid, mark)?;
    let best = Move {
        mark,
        square: hint.square,
    };
    if hint.reason == Reason::Lost {
        return lost_game_page(solver, series, best, names);
    }
    let suggestion = Suggestion::of(solver, grid, best, hint.reason);
    Some(next_move_page(solver, series, &suggestion, names))
}

fn next_move_page(
    solver: &mut Solver,
    series: &Series,
    suggestion: &Suggestion,
    names: &Names,
) -> Page {
    let grid = *series.game().grid();
    let best = suggestion.best;
    let number = series.game().moves().len() + 1;
    let turn = capital(&(names.turn)(number));
    let who = names.who(best.mark);
    let story = story(solver, &grid, suggestion);
    let opening = if suggestion.wins {
        how_to_win(best.mark, names)
    } else {
        SAFE.to_owned()
    };
    Page {
        number,
        heading: format!(
            "{turn} is next: {who} should take {}.",
            names.place(best.square)
        ),
        advice: advice(suggestion, names),
        grid,
        best,
        narration: narrate(opening, &story, names),
        story,
        way_back: None,
    }
}

/// No move helps now, so this page gives the lesson of the move that lost, and the way back to it.
fn lost_game_page(solver: &mut Solver, series: &Series, best: Move, names: &Names) -> Option<Page> {
    let grid = *series.game().grid();
    let topic = topics(solver, series)
        .into_iter()
        .find(|it| it.lost_the_game)?;
    let correction = Correction::of(solver, &topic);
    let story = Story::of_win(solver, &grid, best, best.mark.other());

    let number = topic.lesson.number;
    let turn = (names.turn)(number);
    let who = names.who(best.mark);
    let other = names.who(best.mark.other());
    let mut advice = lesson_advice(best.mark, &correction, &format!(" on {turn}"), names);
    advice.push(format!(
        "Now the best that {who} can try is {}.",
        names.place(best.square)
    ));
    let turn = capital(&turn);
    Some(Page {
        number,
        heading: format!("{turn} lost the game: only a mistake by {other} can save {who} now."),
        advice,
        grid,
        best,
        narration: narrate(how_to_win(best.mark.other(), names), &story, names),
        story,
        way_back: Some(way_back(series.undos_to(number), names)),
    })
}

fn story(solver: &mut Solver, grid: &Grid, suggestion: &Suggestion) -> Story {
    let best = suggestion.best;
    if suggestion.wins {
        return Story::of_win(solver, grid, best, best.mark);
    }
    match suggestion.fork_stop {
        Some(ForkStop {
            way: Way::ForcesBlock(block),
            ..
        }) => Story::of_draw(grid, best, Some(block)),
        _ => Story::of_draw(grid, best, None),
    }
}

fn advice(suggestion: &Suggestion, names: &Names) -> Vec<String> {
    let mut advice = Vec::new();
    if let Some(rule) = suggestion.rule {
        advice.push(rule_says(rule));
    }
    if let Some(stop) = &suggestion.fork_stop {
        advice.push(format!("{}.", could_fork(stop, names)));
        advice.extend(how_it_stops_the_fork(stop, names));
    }
    if let Some(pick) = &suggestion.rules_pick {
        advice.push(rules_would_pick(suggestion, pick, names));
        advice.push(what_it_gains(suggestion.best, pick.gain, names));
    }
    advice
}

fn rules_would_pick(suggestion: &Suggestion, pick: &RulesPick, names: &Names) -> String {
    let result = if pick.gain == Gain::Win {
        "is safe, but only draws"
    } else if suggestion.rule == Some(Rule::Fork) {
        "makes a fork too"
    } else if suggestion.wins {
        "leads to a win too"
    } else {
        "is safe too"
    };
    format!(
        "The rules would pick {}, which {result}.",
        names.place(pick.square)
    )
}

fn what_it_gains(best: Move, gain: Gain, names: &Names) -> String {
    let at = names.at(best.square);
    let who = names.who(best.mark);
    let other = names.who(best.mark.other());
    match gain {
        Gain::Nothing => "Both moves are just as good.".to_owned(),
        Gain::Win => format!("With {at}, {who} can make sure of a win."),
        Gain::Trap {
            safe_answers,
            instead_of,
        } => {
            let noun = if safe_answers == 1 {
                "answer"
            } else {
                "answers"
            };
            let few = format!("only {} safe {noun}", spelled_out(safe_answers));
            let more = spelled_out(instead_of);
            format!("But {at} sets a trap: it leaves {other} {few}, instead of {more}.")
        }
        Gain::LaterChances => format!("But {at} gives {other} more chances to go wrong later."),
    }
}

/// The sentence that leads into the story of a win.
fn how_to_win(winner: Mark, names: &Names) -> String {
    format!(
        "{} show how {} can win.",
        names.letters(),
        names.who(winner)
    )
}

fn way_back(undos: usize, names: &Names) -> String {
    let undo = names.undo;
    if undos == 1 {
        format!("{undo} to try that move again.")
    } else {
        format!("{undo} to go back. After {undos} undos, you can try that move again.")
    }
}
