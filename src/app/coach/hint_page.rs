//! The words of a page about the move to make now.

use tic_tac_toe::Solver;

use super::names::Names;
use super::narration::narrate;
use super::page::Page;
use super::rule_text::rule_says;
use super::story::Story;
use super::suggestion::Suggestion;
use crate::app::series::Series;
use crate::app::text::capital;

/// `None` if the game is over.
pub fn hint_page(solver: &mut Solver, series: &Series, names: &Names) -> Option<Page> {
    let mover = series.game().turn();
    let suggestion = Suggestion::of(solver, series.game().grid(), mover)?;
    if suggestion.winner == Some(mover.other()) {
        lost_game_page(solver, series, &suggestion, names)
    } else {
        Some(next_move_page(solver, series, &suggestion, names))
    }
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
    let story = Story::new(solver, &grid, best, suggestion.winner);
    Page {
        number,
        heading: format!(
            "{turn} is next: {who} should take {}.",
            names.place(best.square)
        ),
        advice: advice(suggestion, names),
        grid,
        better: best,
        narration: narrate(opening(suggestion, names), &story, names),
        story,
        way_back: None,
    }
}

/// No move helps now, so this page sends the player back to the move that lost the game.
fn lost_game_page(
    solver: &mut Solver,
    series: &Series,
    suggestion: &Suggestion,
    names: &Names,
) -> Option<Page> {
    let grid = *series.game().grid();
    let best = suggestion.best;
    let number = series.losing_move(&series.lessons(solver))?;
    let turn = capital(&(names.turn)(number));
    let who = names.who(best.mark);
    let other = names.who(best.mark.other());
    let mut advice = vec![format!(
        "The best that {who} can try is {}.",
        names.place(best.square)
    )];
    advice.extend(suggestion.rule.map(rule_says));
    let story = Story::new(solver, &grid, best, suggestion.winner);
    Some(Page {
        number,
        heading: format!("{turn} lost the game: only a mistake by {other} can save {who} now."),
        advice,
        grid,
        better: best,
        narration: narrate(opening(suggestion, names), &story, names),
        story,
        way_back: Some(way_back(series.undos_to(number), names)),
    })
}

fn advice(suggestion: &Suggestion, names: &Names) -> Vec<String> {
    let mut advice = Vec::new();
    if let Some(rule) = suggestion.rule {
        advice.push(rule_says(rule));
    }
    if !suggestion.forks_stopped.is_empty() {
        let other = names.who(suggestion.best.mark.other());
        let at = names.at_one_of(&suggestion.forks_stopped);
        advice.push(format!("This stops {other} from making a fork at {at}."));
    }
    if let Some(square) = suggestion.rules_pick {
        let place = names.place(square);
        advice.push(format!("The rules would pick {place}, which is safe too."));
        advice.push("A hint looks further ahead, for the best chance to win.".to_owned());
    }
    advice
}

/// The sentence that leads into the story.
fn opening(suggestion: &Suggestion, names: &Names) -> String {
    match suggestion.winner {
        Some(winner) => format!("The letters show how {} can win.", names.who(winner)),
        None => "It is safe: if nobody makes a mistake, the game will be a draw.".to_owned(),
    }
}

fn way_back(undos: usize, names: &Names) -> String {
    let undo = names.undo;
    if undos == 1 {
        format!("{undo} to try that move again.")
    } else {
        format!("{undo} to go back. After {undos} undos, you can try that move again.")
    }
}
