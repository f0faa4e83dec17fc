//! Every page that `why` can give is true, by the rules as `reference` states them.

use tic_tac_toe::{Cell, Grid, Mark};

use crate::launcher::*;
use crate::random::Random;
use crate::reference::*;

const RULES: [&str; 5] = [
    "Rule 1 says: Win if you can.",
    "Rule 2 says: Block if you must.",
    "Rule 3 says: Fork if you can: make two threats at once.",
    "Rule 4 says: Leave the other player no fork.",
    "Rule 5 says: Take the centre, or else a corner, or else a side.",
];

fn name(mark: Mark) -> &'static str {
    if mark == Mark::X { "Ann" } else { "Bob" }
}

fn place(cell: usize) -> String {
    let kind = match cell {
        4 => "the centre",
        0 | 2 | 6 | 8 => "a corner",
        _ => "a side",
    };
    format!("{kind} ({})", typed(cell))
}

fn any_of(cells: &[usize]) -> String {
    let list = Vec::from_iter(cells.iter().map(|&cell| typed(cell))).join(", ");
    list.rsplit_once(", ")
        .map_or(list.clone(), |(most, last)| format!("{most} or {last}"))
}

/// The first cell that the sentence gives in brackets.
fn cell_in(sentence: &str) -> usize {
    let named = |cell: &usize| sentence.contains(&place(*cell));
    (0..9)
        .find(named)
        .unwrap_or_else(|| panic!("no cell in {sentence:?}"))
}

/// The grid before each move, the mover and the cell.
fn history(cells: &[usize]) -> Vec<(Grid, Mark, usize)> {
    let (mut moves, mut grid, mut mark) = (Vec::new(), Grid::default(), Mark::X);
    for &cell in cells {
        moves.push((grid, mark, cell));
        (grid, mark) = (with(&grid, cell, mark), mark.other());
    }
    moves
}

/// Plays each list of moves, types the word after it, and gives the answers.
fn answers(visits: &[(Vec<usize>, String)]) -> Vec<String> {
    let (mut entries, mut played) = (String::new(), &[][..]);
    for (moves, word) in visits {
        let shared = played.iter().zip(moves).take_while(|(a, b)| a == b).count();
        entries += &"undo|".repeat(played.len() - shared);
        entries.extend(moves[shared..].iter().map(|&cell| typed(cell) + "|"));
        entries += &format!("{word}|");
        played = moves;
    }
    let dialogue = play_with(&["--practice"], script(&(entries + "quit")));
    let answer = |text: &str| {
        let is_prompt = |line: &str| line.contains("row and column") || line.contains("(y/n)");
        Vec::from_iter(text.lines().skip(1).take_while(|it| !is_prompt(it))).join("\n")
    };
    let answers = Vec::from_iter(dialogue.split(": why").skip(1).map(answer));
    assert_eq!(answers.len(), visits.len());
    answers
}

struct Page {
    above: Vec<String>,
    /// The cell of A, of B, and so on, each with its mark.
    letters: Vec<(usize, Mark)>,
    below: Vec<String>,
}

impl Page {
    /// It must fit the screen, and its picture must show this grid.
    fn read(text: &str, grid: &Grid) -> Self {
        assert!(
            text.lines().count() <= 22 && text.lines().all(|line| line.len() <= 80),
            "{text}"
        );
        let [above, picture, below] = Vec::from_iter(text.split("\n\n"))[..] else {
            panic!("not a page: {text}")
        };
        let rows = picture.lines().skip(2).step_by(2);
        let cells = rows.flat_map(|row| row.split('|').skip(1).take(3));
        let (mut shown, mut letters) = (Vec::new(), Vec::new());
        for (index, cell) in cells.enumerate() {
            let mark = if cell.contains('x') { Mark::X } else { Mark::O };
            shown.push(if cell == " x " || cell == " o " {
                mark.into()
            } else {
                Cell::Blank
            });
            if let Some((letter, _)) = cell.split_once(':') {
                letters.push((letter, index, mark));
            }
        }
        assert_eq!(shown, grid.as_flattened(), "{text}");
        letters.sort_by_key(|it| it.0);
        assert!(
            "ABCDEFGHI".starts_with(&String::from_iter(letters.iter().map(|it| it.0))),
            "{text}"
        );
        let sentences =
            |part: &str| Vec::from_iter(part.replace("\n   ", " ").lines().map(str::to_owned));
        Self {
            above: sentences(above),
            letters: letters
                .iter()
                .map(|&(_, cell, mark)| (cell, mark))
                .collect(),
            below: sentences(below),
        }
    }

    /// Plays the lettered moves, and holds each to its sentence. Gives whose win they end with.
    fn check_story(&self, minimax: &mut Minimax, mut grid: Grid, mut turn: Mark) -> Option<Mark> {
        let mut winner = None;
        for (letter, (index, &(cell, mark))) in ('A'..).zip(self.letters.iter().enumerate()) {
            let (sentence, other) = (&self.below[index + 1], mark.other());
            let context = format!("{sentence:?} on {grid:?}");
            assert!(
                mark == turn && winner.is_none() && blanks(&grid).contains(&cell),
                "{context}"
            );
            assert!(
                index == 0 || minimax.best_moves(&grid, mark).contains(&cell),
                "{context}"
            );

            let next = with(&grid, cell, mark);
            let blocks = !has_line(&next) && threats(&grid, other).contains(&cell);
            let action = match (index, blocks) {
                (0, true) => "blocks here".to_owned(),
                (0, false) => "plays here".to_owned(),
                (_, true) => format!("must block at {}", typed(cell)),
                (_, false) => format!("takes {}", place(cell)),
            };
            let effect = sentence.strip_prefix(&format!("{letter}: {} {action}", name(mark)));
            let (made, dangers) = (threats(&next, mark), threats(&next, other));
            let (who, opponent, wins) = (name(mark), name(other), any_of(&made));
            let is_true = match effect.expect(&context) {
                ", and wins with three in a line." => {
                    winner = Some(mark);
                    has_line(&next)
                }
                _ if has_line(&next) => false,
                ", but there is a second threat." => blocks && !dangers.is_empty(),
                " instead of blocking." => !blocks && !dangers.is_empty(),
                _ if !dangers.is_empty() => false,
                effect if made.len() > 1 => {
                    winner = Some(mark);
                    let fork =
                        format!("{who} can win at {wins}, and {opponent} can block only one");
                    effect == format!(", and makes a fork: {fork}.")
                }
                effect if made.len() == 1 => effect == format!(", and threatens to win at {wins}."),
                ", and the grid is full." => blanks(&next).is_empty(),
                ", but any other move would lose too." => minimax.best(&grid, mark) < 0,
                "." => true,
                effect => {
                    effect == format!(", and now no move can save {opponent}.")
                        && minimax.best(&next, other) < 0
                }
            };
            assert!(is_true, "{context}");
            (grid, turn) = (next, other);
        }
        winner
    }
}

/// `game` is a whole game, and `number` the move that the text is about.
fn check_lesson(minimax: &mut Minimax, game: &[(Grid, Mark, usize)], number: usize, text: &str) {
    let (grid, mark, cell) = game[number - 1];
    let (mistake, miss) = (
        minimax.throws_away(&grid, mark, cell),
        missed(&grid, mark, cell),
    );
    if !mistake && miss.is_none() {
        assert!(
            text.contains("no lesson") && text.contains(". Type "),
            "{text}"
        );
        return;
    }
    let (page, rules) = (Page::read(text, &grid), five_rules(&grid, mark));
    let (who, other) = (name(mark), name(mark.other()));
    let mut result = |cell| minimax.score(&grid, mark, cell).signum();
    let loses = result(cell) < 0;
    let aim = if loses { 0 } else { 1 };
    let rules_are_enough = rules[4].iter().all(|&cell| result(cell) >= aim);
    let best_allowed = rules[4].iter().map(|&cell| result(cell)).max();

    let advice = page.above.last().expect("advice");
    let better = cell_in(advice);
    if !mistake || best_allowed >= Some(aim) {
        assert!(
            rules[4].contains(&better) && Some(result(better)) == best_allowed,
            "{text}"
        );
    }
    assert!(
        better != cell && (!mistake || result(better) >= aim),
        "{text}"
    );
    let purpose = advice.strip_prefix(&format!("{who} should have taken {}", place(better)));
    let is_true = match purpose.expect(text) {
        "." => !loses,
        " to win at once." => threats(&grid, mark).contains(&better),
        " to block." => threats(&grid, mark.other()) == [better],
        " to block, even in a lost game." => miss == Some((mark.other(), better)) && !mistake,
        " to make a fork." => forks(&grid, mark).contains(&better),
        " to be safe." => result(better) >= 0,
        _ => false,
    };
    assert!(is_true, "{text}");

    let what = match miss {
        _ if minimax.losing_move(game) == Some(number) => "lost the game",
        _ if mistake && loses => "could have lost the game",
        Some((owner, _)) if owner == mark => "missed a win",
        Some(_) => "missed a block",
        None => "missed a way to win",
    };
    let heading = format!("Move {number} {what}: {who} took {}.", place(cell));
    let mut expected = vec![heading.as_str()];
    expected.extend(first_broken(&rules, cell).map(|rule| RULES[rule - 1]));
    if mistake && !rules_are_enough {
        expected.push("The rules are not enough here: this one takes looking ahead.");
    }
    expected.push(advice);
    assert_eq!(page.above, expected);

    let (first, winner, wins) = if loses {
        (
            cell,
            mark.other(),
            format!("{other} can win after the move that {who} made"),
        )
    } else {
        (better, mark, format!("{who} could have won"))
    };
    assert_eq!(page.below[0], format!("The letters show how {wins}."));
    assert_eq!(page.letters[0].0, first, "{text}");
    assert_eq!(
        page.check_story(minimax, grid, mark),
        Some(winner),
        "{text}"
    );
    let [offer] = &page.below[page.letters.len() + 1..] else {
        panic!("not one last line: {text}")
    };
    assert!(
        offer.starts_with(&format!("Type retry {number} to ")),
        "{text}"
    );
}

/// Asks about each of the player's moves in each position, after a random end to the game.
fn check_every_move_of(player: Mark) -> usize {
    let (mut random, mut minimax) = (Random(0x5EED_0007), Minimax::default());
    let mut visits = Vec::new();
    for (grid, mark, moves) in open_positions().into_iter().filter(|it| it.1 == player) {
        for cell in blanks(&grid) {
            let mut game = [&moves[..], &[cell]].concat();
            let (mut now, mut turn) = (with(&grid, cell, mark), mark.other());
            while !is_finished(&now) {
                let reply = blanks(&now)[random.below(blanks(&now).len())];
                game.push(reply);
                (now, turn) = (with(&now, reply, turn), turn.other());
            }
            visits.push((game, moves.len() + 1));
        }
    }
    visits.sort();
    let words = visits
        .iter()
        .map(|(game, number)| (game.clone(), format!("why {number}")));
    for ((game, number), text) in visits.iter().zip(answers(&Vec::from_iter(words))) {
        check_lesson(&mut minimax, &history(game), *number, &text);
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

#[test]
fn every_position_has_a_true_page_for_its_hint() {
    let (mut minimax, mut positions) = (Minimax::default(), open_positions());
    positions.sort_by(|a, b| a.2.cmp(&b.2));
    let visits = Vec::from_iter(positions.iter().map(|it| (it.2.clone(), "why".to_owned())));
    for ((grid, mark, moves), text) in positions.into_iter().zip(answers(&visits)) {
        let (page, rules) = (Page::read(&text, &grid), five_rules(&grid, mark));
        let (who, other, best) = (name(mark), name(mark.other()), page.letters[0].0);
        assert!(minimax.best_moves(&grid, mark).contains(&best), "{text}");
        let winner = match minimax.best(&grid, mark) {
            1.. => Some(mark),
            0 => None,
            ..0 => Some(mark.other()),
        };
        let (mut expected, mut offer) = (Vec::new(), Vec::new());
        if winner == Some(mark.other()) {
            let lost = minimax.last_safe_move(&history(&moves), mark);
            let undos = moves.len() + 1 - lost;
            expected.push(format!(
                "Move {lost} lost the game: only a mistake by {other} can save {who} now."
            ));
            expected.push(format!("The best that {who} can try is {}.", place(best)));
            offer.push(format!(
                "Type undo to go back. After {undos} undos, you can try that move again."
            ));
        } else {
            let number = moves.len() + 1;
            expected.push(format!(
                "Move {number} is next: {who} should take {}.",
                place(best)
            ));
        }
        if rules[4].contains(&best) {
            let leaves_a_fork = rules[3] != rules[2];
            let cells = [
                threats(&grid, mark),
                threats(&grid, mark.other()),
                forks(&grid, mark),
            ];
            let rule = cells.iter().position(|cells| cells.contains(&best));
            let rule = rule.unwrap_or(if leaves_a_fork { 3 } else { 4 });
            expected.push(RULES[rule].to_owned());
            let stopped = forks(&grid, mark.other());
            if rule == 3 && winner.is_none() && !stopped.is_empty() {
                assert_eq!(forks(&with(&grid, best, mark), mark.other()), []);
                expected.push(format!(
                    "This stops {other} from making a fork at {}.",
                    any_of(&stopped)
                ));
            }
        } else if offer.is_empty() {
            let safe = cell_in(&page.above[1]);
            assert!(
                rules[4].contains(&safe) && minimax.score(&grid, mark, safe) >= 0,
                "{text}"
            );
            expected.push(format!(
                "The rules would pick {}, which is safe too.",
                place(safe)
            ));
            expected.push("A hint looks further ahead, for the best chance to win.".to_owned());
        }
        assert_eq!(page.above, expected);
        let opening = match winner {
            Some(winner) => format!("The letters show how {} can win.", name(winner)),
            None => "It is safe: if nobody makes a mistake, the game will be a draw.".to_owned(),
        };
        assert_eq!(page.below[0], opening);
        assert_eq!(page.check_story(&mut minimax, grid, mark), winner, "{text}");
        assert_eq!(page.below[page.letters.len() + 1..], offer);
    }
}
