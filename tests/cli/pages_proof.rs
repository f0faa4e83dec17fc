//! What every page must satisfy, in every position of a game that x starts. `page_claims` holds
//! each sentence to the truth, and this file says what a page may not leave out.

use std::collections::HashSet;

use tic_tac_toe::{Mark, Solver, coach};

use crate::page_claims::{
    blamed_rule, check_advice, is_against_opposite_corners, is_true_of_step, quoted_rule,
    result_of_rules,
};
use crate::page_reader::{Page, Visit, answers};
use crate::printed_player::{REMEMBER, broken_rule, first_rule_with_a_move};
use crate::random::Random;
use crate::reference::*;

#[derive(Default)]
struct Judge {
    minimax: Minimax,
    /// Only to learn which cell the `Hint:` and `Review:` lines name.
    solver: Solver,
}

impl Judge {
    /// 1 for a win, 0 for a draw and -1 for a loss.
    fn result(&mut self, turn: Turn) -> i32 {
        self.minimax
            .score(&turn.grid, turn.mark, turn.cell)
            .signum()
    }

    /// `number` is the move of the whole `game` that the text is about.
    fn check_lesson(&mut self, text: &str, game: &[Turn], number: usize) {
        let played = game[number - 1];
        let Turn { grid, mark, cell } = played;
        let is_mistake = self.minimax.throws_away(&grid, mark, cell);
        let miss = missed(&grid, mark, cell);
        if !is_mistake && miss.is_none() {
            assert!(
                text.contains("no lesson") && text.contains(". Type "),
                "{text}"
            );
            return;
        }
        let page = Page::read(text, &grid, mark);
        assert_eq!(page.number, number, "{text}");
        assert_eq!(page.heading.cells, [cell], "{text}");

        let lost_the_game = self.minimax.losing_move(game) == Some(number);
        let loses = self.result(played) < 0;
        let heading_is_true = match page.heading.form.strip_suffix(": ME took C.") {
            Some("lost the game") => lost_the_game,
            Some("could have lost the game") => is_mistake && loses,
            Some("missed a win") => miss.is_some_and(|(owner, _)| owner == mark),
            Some("missed a block") => miss.is_some_and(|(owner, _)| owner != mark),
            Some("missed a way to win") => self.minimax.best(&grid, mark) > 0,
            _ => false,
        };
        assert!(heading_is_true, "{text}");
        let says_lost = page.heading.form.starts_with("lost the game");
        assert_eq!(says_lost, lost_the_game, "{text}");

        let advised = self.check_correction(&page, played);
        // The story shows what was wrong with a losing move, and otherwise the win that was missed.
        let first = if loses { played } else { advised };
        assert_eq!(page.story[0].turn.cell, first.cell, "{text}");
        self.check_story(&page);

        let [offer] = &page.offers[..] else {
            panic!("{text}")
        };
        assert!(
            offer.starts_with(&format!("Type retry {number} to ")),
            "{text}"
        );
    }

    /// Checks what the page says should have been played instead, and gives that move.
    fn check_correction(&mut self, page: &Page, played: Turn) -> Turn {
        let text = &page.text;
        let Turn { grid, mark, .. } = played;
        let should = page.advice_with("should have taken");
        let should = should.or(page.advice_with("looking ahead")).expect(text);
        let cell = *should.cells.last().expect(text);
        let advised = Turn { grid, mark, cell };
        assert_ne!(advised.cell, played.cell, "{text}");
        let rules_find_it = self.check_lead(page, advised, Some(played));

        let broken = broken_rule(played);
        let first = &page.advice[0];
        if rules_find_it {
            let quoted = page.advice.iter().find_map(quoted_rule);
            assert!(broken.is_some() && quoted == broken, "{text}");
        } else if self.result(played) < 0 {
            assert!(
                broken.is_some() && blamed_rule(&first.form) == broken,
                "{text}"
            );
        } else {
            // A move that a lesson would advise is never just faulted.
            assert!(first.form.contains("was safe"), "{text}");
            assert_eq!(
                first.form.contains("followed the rules"),
                broken.is_none(),
                "{text}"
            );
        }
        advised
    }

    /// The position is not lost for the player who is to move.
    fn check_hint(&mut self, text: &str, position: &Position) {
        let Position { grid, mark, .. } = *position;
        let page = Page::read(text, &grid, mark);
        let advised = page.story[0].turn;
        assert_eq!(page.number, position.moves.len() + 1, "{text}");
        assert_eq!(page.heading.form, "is next: ME should take C.", "{text}");
        assert_eq!(page.heading.cells, [advised.cell], "{text}");
        if self.check_lead(&page, advised, None) {
            let rule = first_rule_with_a_move(&grid, mark);
            assert_eq!(quoted_rule(&page.advice[0]), Some(rule), "{text}");
        } else {
            assert!(page.advice_with("The rules would pick").is_some(), "{text}");
        }
        self.check_story(&page);
        assert!(page.offers.is_empty(), "{text}");
    }

    /// The advised move has the best result, and is the rules' move unless theirs is worse. Gives
    /// whether it is theirs.
    fn check_lead(&mut self, page: &Page, advised: Turn, faulted: Option<Turn>) -> bool {
        let text = &page.text;
        let Turn { grid, mark, cell } = advised;
        check_advice(&mut self.minimax, page, advised, faulted);

        let best = self.minimax.best(&grid, mark).signum();
        assert_eq!(self.result(advised), best, "{text}");
        let rules_find_it = result_of_rules(&mut self.minimax, &grid, mark) == best;
        // Of several wins at once, any will do.
        let is_theirs = broken_rule(advised).is_none() || has_line(&advised.after());
        assert_eq!(is_theirs, rules_find_it, "{text}");

        // The cell of the `Hint:` or `Review:` line gets one sentence, if it is another.
        let hint = coach::hint(&mut self.solver, &grid, mark).expect("a hint");
        let hinted = hint.square.index();
        let mentions = page.advice.iter().filter(|it| it.form.contains(" names C"));
        let mentioned: Vec<usize> = mentions.map(|it| it.cells[0]).collect();
        let expected = if hinted == cell { vec![] } else { vec![hinted] };
        assert_eq!(mentioned, expected, "{text}");

        // A page about rule 4 says where the fork is, and how the move stops it.
        if page.advice.iter().find_map(quoted_rule) == Some(4) {
            assert!(page.advice_with("could fork at C").is_some(), "{text}");
            assert!(page.advice_with("Taking C").is_some(), "{text}");
        }
        if is_against_opposite_corners(&grid, mark) {
            assert!(page.advice_with(REMEMBER).is_some(), "{text}");
        }
        rules_find_it
    }

    /// The position is lost for the player who is to move.
    fn check_lost_hint(&mut self, text: &str, position: &Position) {
        let Position { grid, mark, .. } = *position;
        let page = Page::read(text, &grid, mark);
        let game = turns(&position.moves);
        let number = self.minimax.last_safe_move(&game, mark);
        assert_eq!(page.number, number, "{text}");
        let heading = "lost the game: only a mistake by THEM can save ME now.";
        assert_eq!(page.heading.form, heading, "{text}");

        // It names the move that lost and its rule, and advises one cell that is free now.
        let [lost, rule, advice] = &page.advice[..] else {
            panic!("{text}")
        };
        assert!(lost.form.starts_with("On move"), "{text}");
        assert!(blamed_rule(&rule.form).is_some(), "{text}");
        assert!(advice.form.starts_with("Now the best"), "{text}");
        let advised = page.story[0].turn;
        check_advice(&mut self.minimax, &page, advised, Some(game[number - 1]));
        self.check_story(&page);

        let undos = game.len() + 1 - number;
        let way_back =
            format!("Type undo to go back. After {undos} undos, you can try that move again.");
        assert_eq!(
            page.offers,
            [&way_back, "Then type why to see a better move."],
            "{text}"
        );
    }

    fn check_story(&mut self, page: &Page) {
        let text = &page.text;
        for (index, step) in page.story.iter().enumerate() {
            let Turn { grid, mark, cell } = step.turn;
            let minimax = &mut self.minimax;
            assert!(
                is_true_of_step(minimax, step),
                "untrue or unknown: {:?} in\n{text}",
                step.sentence.form
            );
            assert!(
                index == 0 || minimax.best_moves(&grid, mark).contains(&cell),
                "{text}"
            );
            if !threats(&grid, mark).is_empty() && !has_line(&step.turn.after()) {
                assert!(step.sentence.form.contains("instead of winning"), "{text}");
            }
        }

        let first = page.story[0].turn;
        let result = self.result(first);
        for sentence in &page.opening {
            let is_true = match sentence.form.as_str() {
                "The letters show how ME can win." | "The letters show how ME could have won." => {
                    result > 0
                }
                "The letters show how THEM can win."
                | "The letters show how THEM can win after the move that ME made." => result < 0,
                "It is safe: if nobody makes a mistake, the game will be a draw." => result == 0,
                "The move that ME made only delays a fork." => {
                    let them = first.mark.other();
                    !forks(&first.grid, them).is_empty()
                        && forks(&first.after(), them).is_empty()
                        && page
                            .story
                            .iter()
                            .any(|it| it.sentence.form.contains("makes a fork"))
                }
                _ => false,
            };
            assert!(is_true, "untrue or unknown: {:?} in\n{text}", sentence.form);
        }

        if result == 0 {
            // A second letter is needed only to show the block that a threat forces.
            let forces_a_block = page.advice_with("makes a threat").is_some();
            assert_eq!(
                page.story.len(),
                if forces_a_block { 2 } else { 1 },
                "{text}"
            );
        } else {
            let winner = if result > 0 {
                first.mark
            } else {
                first.mark.other()
            };
            let last = page.story.last().expect(text);
            let ending = &last.sentence.form;
            assert_eq!(last.turn.mark, winner, "{text}");
            assert!(
                ending.contains("and wins") || ending.contains("makes a fork"),
                "{text}"
            );
        }
    }
}

/// Asks about each of the player's moves in each position, after a random end to the game.
fn check_every_move_of(player: Mark) -> usize {
    let mut random = Random(0x5EED_0007);
    let mut visits = Vec::new();
    for position in open_positions().iter().filter(|it| it.mark == player) {
        for cell in blanks(&position.grid) {
            let mut end = position.after(cell);
            while !is_finished(&end.grid) {
                let free = blanks(&end.grid);
                end = end.after(free[random.below(free.len())]);
            }
            let word = format!("why {}", position.moves.len() + 1);
            visits.push(Visit {
                moves: end.moves,
                word,
            });
        }
    }
    visits.sort();
    let mut judge = Judge::default();
    for (visit, text) in visits.iter().zip(answers(&visits)) {
        let number = visit.word["why ".len()..].parse().expect("a number");
        judge.check_lesson(&text, &turns(&visit.moves), number);
    }
    visits.len()
}

// The 16,167 pairs of a position and a move, in two halves that can run side by side.
#[test]
fn every_move_by_x_has_a_true_page_or_no_lesson() {
    assert_eq!(check_every_move_of(Mark::X), 8_631);
}

#[test]
fn every_move_by_o_has_a_true_page_or_no_lesson() {
    assert_eq!(check_every_move_of(Mark::O), 7_536);
}

/// Each position with the page that `why` gives in it.
fn hint_pages(mut positions: Vec<Position>) -> Vec<(Position, String)> {
    positions.sort_by(|a, b| a.moves.cmp(&b.moves));
    let visit = |position: &Position| Visit {
        moves: position.moves.clone(),
        word: "why".to_owned(),
    };
    let visits: Vec<_> = positions.iter().map(visit).collect();
    positions.into_iter().zip(answers(&visits)).collect()
}

#[test]
fn every_position_that_is_not_lost_has_a_true_page_for_its_hint() {
    let mut judge = Judge::default();
    let mut positions = open_positions();
    positions.retain(|it| judge.minimax.best(&it.grid, it.mark) >= 0);
    assert_eq!(positions.len(), 3_888);
    for (position, text) in hint_pages(positions) {
        judge.check_hint(&text, &position);
    }
}

#[test]
fn every_lost_position_has_a_true_page_whichever_move_lost_it() {
    let mut judge = Judge::default();
    let mut positions = Vec::new();
    for position in open_positions() {
        let minimax = &mut judge.minimax;
        if minimax.best(&position.grid, position.mark) >= 0 {
            for cell in minimax.losing(&position.grid, position.mark) {
                positions.extend(still_lost(minimax, position.after(cell)));
            }
        }
    }
    let grids: HashSet<_> = positions.iter().map(|it| number_of(&it.grid)).collect();
    assert_eq!(grids.len(), 4_520 - 3_888);
    for (position, text) in hint_pages(positions) {
        judge.check_lost_hint(&text, &position);
    }
}

/// The loser's turns that can follow a losing move, for as long as the winner keeps the win.
fn still_lost(minimax: &mut Minimax, after_losing_move: Position) -> Vec<Position> {
    let winner = after_losing_move.mark;
    let mut lost = Vec::new();
    let mut seen = HashSet::new();
    let mut to_visit = vec![after_losing_move];
    while let Some(position) = to_visit.pop() {
        let is_losers_turn = position.mark != winner;
        if is_finished(&position.grid)
            || (is_losers_turn && minimax.best(&position.grid, position.mark) >= 0)
            || !seen.insert(number_of(&position.grid))
        {
            continue;
        }
        for cell in blanks(&position.grid) {
            to_visit.push(position.after(cell));
        }
        if is_losers_turn {
            lost.push(position);
        }
    }
    lost
}
