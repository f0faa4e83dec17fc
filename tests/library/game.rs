//! Turns and outcomes, through the real game type.

use tic_tac_toe::game::{Game, MoveError, Outcome};
use tic_tac_toe::grid::{Cell, Mark};
use tic_tac_toe::score::Score;
use tic_tac_toe::square::Square;

use crate::reference::{LINES, blanks, is_complete, number_of};

fn played(first: Mark, indices: &[usize]) -> Game {
    let mut game = Game::new(first);
    for &index in indices {
        game.play(Square::all()[index]).expect("a legal move");
    }
    game
}

/// Visits this game and everything that can follow it without a lost turn.
fn walk(game: &Game, visit: &mut impl FnMut(&Game)) {
    visit(game);
    if game.outcome().is_some() {
        return;
    }
    for cell in blanks(game.grid()) {
        let mut next = game.clone();
        next.play(Square::all()[cell]).expect("a legal move");
        walk(&next, visit);
    }
}

#[test]
fn the_game_tree_has_the_published_totals_and_each_win_names_its_first_line() {
    let mut score = Score::default();
    // For each grid that comes up, the outcome that it had the first time.
    let mut outcomes = vec![None; 3_usize.pow(9)];
    walk(&Game::new(Mark::X), &mut |game| {
        let outcome = game.outcome();
        if let Some(outcome) = outcome {
            score.record(outcome);
        }
        match outcomes[number_of(game.grid())].replace(outcome) {
            Some(earlier) => assert_eq!(outcome, earlier, "{game:?}"),
            None => check_position(game),
        }
    });
    assert_eq!((score.x, score.o, score.draws), (131_184, 77_904, 46_080));
    assert_eq!(outcomes.iter().flatten().count(), 5_478);
}

/// A win names the first complete line, and only a free square of an open game can be played.
fn check_position(game: &Game) {
    // Rows come first in `LINES`, then columns, then diagonals.
    let expected = LINES
        .into_iter()
        .find(|line| is_complete(game.grid(), *line));
    let named = match game.outcome() {
        Some(Outcome::Win(_, line)) => Some(line.squares().map(Square::index)),
        _ => None,
    };
    assert_eq!(named, expected, "{game:?}");
    for square in Square::all() {
        let legal = expected.is_none() && square.cell(game.grid()) == Cell::Blank;
        assert_eq!(
            game.clone().play(square).is_ok(),
            legal,
            "{square} in {game:?}"
        );
    }
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    let [corner, .., far_corner] = Square::all();
    for (indices, square, error) in [
        (&[0][..], corner, MoveError::Taken(corner)),
        (&[0, 3, 1, 4, 2], far_corner, MoveError::GameOver),
    ] {
        let mut game = played(Mark::X, indices);
        assert_eq!(game.play(square), Err(error));
        assert_eq!(game, played(Mark::X, indices));
    }
}

#[test]
fn passes_let_one_player_move_again_and_are_not_stored() {
    let mut game = Game::new(Mark::X);
    for square in &Square::all()[..3] {
        game.pass();
        game.play(*square).expect("a free square");
    }
    assert_eq!(game.grid()[0], [Cell::O; 3]);
    assert_eq!(game.moves().len(), 3);
    assert!(matches!(game.outcome(), Some(Outcome::Win(Mark::O, _))));
}

#[test]
fn a_restart_gives_a_new_game_with_the_same_first_player() {
    for first in [Mark::X, Mark::O] {
        let mut game = played(first, &[0, 3, 1, 4, 2]);
        game.restart();
        assert_eq!(game, Game::new(first));
    }
}

#[test]
fn undo_goes_back_to_that_players_last_turn() {
    for (before, mark, after) in [
        (&[4, 0, 8][..], Mark::X, &[4, 0][..]),
        (&[4, 0, 8], Mark::O, &[4]),
        (&[0, 3, 1, 4, 2], Mark::X, &[0, 3, 1, 4]),
        (&[4], Mark::O, &[4]),
        (&[], Mark::X, &[]),
    ] {
        let mut game = played(Mark::X, before);
        assert_eq!(game.undo(mark), before != after);
        assert_eq!(game, played(Mark::X, after));
    }
}
