//! Reads the coach's `Why: ` sentences, and holds each to the rules as `reference` states them.

use tic_tac_toe::{Grid, Mark};

use crate::reference::*;

/// In the order of `LINES`.
const LINE_NAMES: [&str; 8] = [
    "row 1",
    "row 2",
    "row 3",
    "column 1",
    "column 2",
    "column 3",
    "the diagonal from the top left",
    "the diagonal from the top right",
];

/// A sentence, with `P` for each player, `C` for each cell or list of cells, and `L` for a line.
pub struct Claim {
    pub form: String,
    pub players: Vec<Mark>,
    pub cells: Vec<usize>,
    pub line: Option<[usize; 3]>,
}

impl Claim {
    pub fn read(sentence: &str) -> Self {
        let named = LINE_NAMES.iter().position(|name| sentence.contains(name));
        let text = named.map_or(sentence.to_owned(), |at| {
            sentence.replace(LINE_NAMES[at], "L")
        });
        let (mut form, mut players, mut digits) = (String::new(), Vec::new(), Vec::new());
        for piece in text.split_inclusive([' ', ',', '.', ':']) {
            let word = piece.trim_end_matches([' ', ',', '.', ':']);
            if let Ok(digit) = word.parse::<usize>() {
                digits.push(digit - 1);
                if digits.len() % 2 == 0 {
                    form += &piece.replace(word, "C");
                }
            } else if let "x" | "o" = word {
                players.push(if word == "x" { Mark::X } else { Mark::O });
                form += &piece.replace(word, "P");
            } else {
                form += piece;
            }
        }
        while form.contains("C, C") {
            form = form.replace("C, C", "C");
        }
        Self {
            form: form.replace("C or C", "C"),
            players,
            cells: digits.chunks(2).map(|two| two[0] * 3 + two[1]).collect(),
            line: named.map(|at| LINES[at]),
        }
    }

    /// Whether a mark on the cell completes the line that is named.
    pub fn completes(&self, grid: &Grid, cell: usize, mark: Mark) -> bool {
        let line = self.line.expect("a line");
        line.contains(&cell)
            && blanks(grid).contains(&cell)
            && is_complete(&with(grid, cell, mark), line)
    }
}

/// A game that sentences play on, from the position being explained.
struct Story {
    /// The grid before the last move, and that move.
    before: Grid,
    last: Option<(Mark, usize)>,
    now: Grid,
    turn: Mark,
}

impl Story {
    fn new(grid: &Grid, turn: Mark) -> Self {
        Self {
            before: *grid,
            last: None,
            now: *grid,
            turn,
        }
    }

    /// Whether the move is legal. Two sentences in a row may tell of the same one.
    fn play(&mut self, mark: Mark, cell: usize) -> bool {
        if self.last == Some((mark, cell)) {
            return true;
        }
        let legal = mark == self.turn && !has_line(&self.now) && blanks(&self.now).contains(&cell);
        (self.before, self.now) = (self.now, with(&self.now, cell, mark));
        (self.last, self.turn) = (Some((mark, cell)), mark.other());
        legal
    }
}

/// Panics at a sentence that is untrue or unknown. `best` is the cell that was advised.
/// Gives the player whose win the sentences end with, if they do.
pub fn check(
    minimax: &mut Minimax,
    grid: &Grid,
    mover: Mark,
    best: usize,
    sentences: &[&str],
) -> Option<Mark> {
    let (mut story, mut winner) = (Story::new(grid, mover), None);
    let (opponent, advised) = (mover.other(), with(grid, best, mover));
    for sentence in sentences {
        let claim = Claim::read(sentence);
        let (players, cells) = (&claim.players[..], &claim.cells[..]);
        let who = *players.first().unwrap_or(&mover);
        let both = players == [who, who.other()];
        winner = None;
        let is_true = match (claim.form.as_str(), cells) {
            ("P plays C and completes L.", &[cell]) => {
                winner = Some(who);
                story.play(who, cell) && claim.completes(&story.before, cell, who)
            }
            ("P must block L at C, or P wins there.", &[cell]) => {
                both && story.play(who, cell)
                    && claim.completes(&story.before, cell, who.other())
                    && threats(&story.before, who).is_empty()
            }
            ("P plays C and threatens to win at C.", &[cell, win]) => {
                story.play(who, cell) && threats(&story.now, who) == [win]
            }
            ("P plays C and can then win at C: P can block only one.", [cell, wins @ ..]) => {
                winner = Some(who);
                both && story.play(who, *cell) && is_fork(&story.now, who, wins)
            }
            ("After P plays C, no move can save P.", &[cell]) => {
                both && story.play(who, cell) && minimax.best(&story.now, who.other()) < 0
            }
            ("Suppose P tries C.", &[cell]) => {
                story.play(who, cell) && minimax.best_moves(&story.before, who).contains(&cell)
            }
            ("P can win at C, and P can block only one.", wins) => {
                players == [opponent, mover] && is_fork(grid, who, wins)
            }
            ("P could fork by playing C, and then win at C.", [cell, wins @ ..]) => {
                who == opponent
                    && blanks(grid).contains(cell)
                    && is_fork(&with(grid, *cell, who), who, wins)
            }
            ("So after C, P has no fork to play.", &[cell]) => {
                (who, cell) == (opponent, best) && forks(&advised, who).is_empty()
            }
            ("No move loses here: every one keeps the draw for P.", []) => {
                let mut free = blanks(grid).into_iter();
                who == mover && free.all(|cell| minimax.score(grid, who, cell) == 0)
            }
            ("No move loses here: C is the last one, and the game is a draw.", cells) => {
                blanks(grid) == cells && !has_line(&advised)
            }
            ("P can force a win if P plays C instead.", cells) => {
                players == [opponent, mover] && minimax.losing(grid, mover) == cells
            }
            ("C sets a trap: P can win if P plays C.", [cell, answers @ ..]) => {
                (players, *cell) == (&[mover, opponent], best)
                    && minimax.losing(&advised, opponent) == answers
            }
            ("If P plays C, P can win like this.", &[cell]) => {
                story = Story::new(grid, mover);
                both && story.play(who, cell) && minimax.best(&story.now, opponent) > 0
            }
            ("Here is how P could have won.", []) => who == mover && minimax.best(grid, who) > 0,
            _ => false,
        };
        assert!(
            is_true,
            "{sentence:?} of {sentences:#?} for {mover} on {grid:?}"
        );
    }
    winner
}
