//! The three levels.

use std::collections::HashSet;

use tic_tac_toe::computer::{Computer, Level};
use tic_tac_toe::game::{Game, Outcome};
use tic_tac_toe::grid::Mark;
use tic_tac_toe::square::Square;

use crate::reference::*;

fn after(game: &Game, square: Square) -> Game {
    let mut game = game.clone();
    game.play(square).expect("a legal move");
    game
}

#[test]
fn easy_plays_anywhere_and_medium_wins_or_blocks_first() {
    let [mut easy, mut medium] = [Level::Easy, Level::Medium].map(|l| Computer::new(l, 0));
    for (grid, mover) in all_positions() {
        assert_eq!(indices(easy.choices(&grid, mover)), blanks(&grid));
        let expected = match (threats(&grid, mover), threats(&grid, mover.other())) {
            (wins, _) if !wins.is_empty() => wins,
            (_, blocks) if !blocks.is_empty() => blocks,
            _ => blanks(&grid),
        };
        assert_eq!(indices(medium.choices(&grid, mover)), expected);
    }
}

#[test]
fn perfect_never_loses_or_passes_up_a_win_whatever_the_replies() {
    let mut perfect = Computer::new(Level::Perfect, 0);
    let mut person = Computer::new(Level::Easy, 0);
    for mark in [Mark::X, Mark::O] {
        let mut seen = HashSet::new();
        let mut games = vec![Game::new(Mark::X)];
        while let Some(mut game) = games.pop() {
            let (grid, turn) = (*game.grid(), game.turn());
            if let Some(Outcome::Win(winner, _)) = game.outcome() {
                assert_eq!(winner, mark, "{game:?}");
            } else if game.outcome().is_some() || !seen.insert((grid, turn)) {
                continue;
            } else if turn == mark {
                let (choices, wins) = (perfect.choices(&grid, turn), threats(&grid, turn));
                assert!(!choices.is_empty(), "{game:?}");
                for square in choices {
                    assert!(
                        wins.is_empty() || wins.contains(&square.index()),
                        "{game:?}"
                    );
                    games.push(after(&game, square));
                }
            } else {
                let replies = person.choices(&grid, turn).into_iter();
                games.extend(replies.map(|square| after(&game, square)));
                game.pass();
                games.push(game);
            }
        }
        assert!(seen.len() > 100, "the walk went past the opening");
    }
}

/// A probability of 1. Nine even splits among up to nine moves never leave a remainder.
const ONE: u128 = 2520_u128.pow(9);

/// How much of `share`, the probability of reaching this game, ends in a win for `mark`.
fn won(game: &Game, share: u128, mark: Mark, players: &mut [Computer; 2]) -> u128 {
    match game.outcome() {
        Some(Outcome::Win(winner, _)) if winner == mark => share,
        Some(_) => 0,
        None => {
            let player = &mut players[usize::from(game.turn() != mark)];
            let choices = player.choices(game.grid(), game.turn());
            let share = share / choices.len() as u128;
            let next = choices.into_iter().map(|square| after(game, square));
            next.map(|game| won(&game, share, mark, players)).sum()
        }
    }
}

/// It wins 191 games in 192 when it starts, and 866 in 945 when it does not.
#[test]
fn perfect_beats_a_random_player_as_often_as_is_possible_without_risk() {
    let mut players = [Level::Perfect, Level::Easy].map(|level| Computer::new(level, 0));
    for (mark, wins, games) in [(Mark::X, 191, 192), (Mark::O, 866, 945)] {
        let won = won(&Game::new(Mark::X), ONE, mark, &mut players);
        assert_eq!(won * games, ONE * wins);
    }
}

#[test]
fn seeds_spread_evenly_over_the_choices() {
    let mut counts = [0; 9];
    for seed in 0..9000 {
        let square = Computer::new(Level::Easy, seed).play(&mut Game::new(Mark::X));
        counts[square.expect("a move").index()] += 1;
    }
    assert!(counts.iter().all(|n| (900..1100).contains(n)), "{counts:?}");
}

#[test]
fn no_level_moves_in_a_finished_game() {
    for level in [Level::Easy, Level::Medium, Level::Perfect] {
        for seed in 0..20 {
            let (mut computer, mut game) = (Computer::new(level, seed), Game::new(Mark::O));
            while game.outcome().is_none() {
                computer.play(&mut game).expect("a move");
            }
            let finished = game.clone();
            assert_eq!((computer.play(&mut game), game), (None, finished));
        }
    }
}

#[test]
fn on_a_finished_grid_only_easy_and_medium_choose_and_only_if_a_cell_is_free() {
    for level in [Level::Easy, Level::Medium, Level::Perfect] {
        let mut computer = Computer::new(level, 0);
        for grid in all_grids().filter(is_finished) {
            let chooses = level != Level::Perfect && !blanks(&grid).is_empty();
            let choice = computer.choose(&grid, Mark::X);
            assert_eq!(choice.is_some(), chooses, "{level:?} on {grid:?}");
        }
    }
}
