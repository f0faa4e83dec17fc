//! Asks for the coach's pages, and takes each apart as a reader would.

use tic_tac_toe::{Cell, Grid, Mark};

use crate::launcher::*;
use crate::reference::{Turn, blanks, has_line};

/// A word to type after some moves.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Visit {
    pub moves: Vec<usize>,
    pub word: String,
}

/// What Ann and Bob are told at each visit. It is quickest if the visits are sorted.
pub fn answers(visits: &[Visit]) -> Vec<String> {
    let mut entries = String::new();
    let mut played: &[usize] = &[];
    for Visit { moves, word } in visits {
        let shared = played.iter().zip(moves).take_while(|(a, b)| a == b).count();
        entries += &"undo|".repeat(played.len() - shared);
        entries.extend(moves[shared..].iter().map(|&cell| typed(cell) + "|"));
        entries += &format!("{word}|");
        played = moves;
    }
    let dialogue = play_with(&["--practice"], script(&(entries + "quit")));
    let mut answers = Vec::new();
    for text in dialogue.split(": why").skip(1) {
        let is_prompt = |line: &str| line.starts_with("Play again?") || line.contains("), enter");
        let lines: Vec<_> = text
            .lines()
            .skip(1)
            .take_while(|it| !is_prompt(it))
            .collect();
        answers.push(lines.join("\n"));
    }
    assert_eq!(answers.len(), visits.len());
    answers
}

pub fn name(mark: Mark) -> &'static str {
    if mark == Mark::X { "Ann" } else { "Bob" }
}

pub struct Page {
    pub text: String,
    /// The number of the move that the heading names.
    pub number: usize,
    /// Without the move's number.
    pub heading: Sentence,
    pub advice: Vec<Sentence>,
    /// What leads into the story.
    pub opening: Vec<Sentence>,
    pub story: Vec<Step>,
    /// The last lines, which say what to type.
    pub offers: Vec<String>,
}

/// A lettered move, and what is said of it.
pub struct Step {
    pub turn: Turn,
    pub sentence: Sentence,
}

impl Page {
    /// The page must fit the screen, and show this grid with legal moves that `mover` begins.
    pub fn read(text: &str, grid: &Grid, mover: Mark) -> Self {
        assert!(text.lines().count() <= 22, "{text}");
        assert!(text.lines().all(|line| line.len() <= 80), "{text}");
        let parts: Vec<_> = text.split("\n\n").collect();
        let [above, picture, below] = parts[..] else {
            panic!("not a page: {text}")
        };

        let above = above.strip_prefix("Move ").expect(text);
        let (number, above) = above.split_once(' ').expect(text);
        let mut advice = sentences(above, mover);
        let heading = advice.remove(0);

        let below = below.replace("\n   ", " ");
        let mut lines = below.lines();
        let opening = sentences(lines.next().expect(text), mover);
        let mut story = Vec::new();
        for (letter, turn) in ('A'..).zip(lettered_turns(picture, grid, mover)) {
            let line = lines.next().expect(text);
            let said = line.strip_prefix(&format!("{letter}: ")).expect(text);
            let sentence = Sentence::read(said, turn.mark);
            story.push(Step { turn, sentence });
        }
        Self {
            text: text.to_owned(),
            number: number.parse().expect(text),
            heading,
            advice,
            opening,
            story,
            offers: lines.map(str::to_owned).collect(),
        }
    }

    /// The first sentence of the advice that has these words.
    pub fn advice_with(&self, words: &str) -> Option<&Sentence> {
        self.advice.iter().find(|it| it.form.contains(words))
    }
}

/// The picture's real marks must be the grid's.
fn lettered_turns(picture: &str, grid: &Grid, mover: Mark) -> Vec<Turn> {
    let rows = picture.lines().skip(2).step_by(2);
    let shown: Vec<_> = rows
        .flat_map(|row| [&row[3..6], &row[7..10], &row[11..14]])
        .collect();
    for (shown, real) in shown.iter().zip(grid.as_flattened()) {
        let mark = match *shown {
            " x " => Cell::X,
            " o " => Cell::O,
            _ => Cell::Blank,
        };
        assert_eq!(mark, *real, "\n{picture}");
    }
    let mut turns = Vec::new();
    let mut grid = *grid;
    let mut mark = mover;
    for letter in ('A'..).take(picture.matches(':').count()) {
        let note = format!("{letter}:{mark}");
        let cell = shown.iter().position(|it| *it == note).expect(picture);
        assert!(
            !has_line(&grid) && blanks(&grid).contains(&cell),
            "\n{picture}"
        );
        let turn = Turn { grid, mark, cell };
        turns.push(turn);
        grid = turn.after();
        mark = mark.other();
    }
    turns
}

fn sentences(text: &str, mover: Mark) -> Vec<Sentence> {
    let text = text.replace('\n', " ");
    let sentences = text.split_inclusive('.');
    sentences
        .map(|it| Sentence::read(it.trim(), mover))
        .collect()
}

pub struct Sentence {
    /// With `ME` for the player it is about, `THEM` for the other, and `C` for each cell or list of
    /// cells. `a side (1 2)` is a cell too.
    pub form: String,
    pub cells: Vec<usize>,
}

impl Sentence {
    fn read(text: &str, me: Mark) -> Self {
        let mut words: Vec<String> = Vec::new();
        let mut cells = Vec::new();
        let mut rest = text.split(' ').peekable();
        while let Some(word) = rest.next() {
            let next = rest.peek().copied().unwrap_or("");
            if let Some(cell) = cell_named(word, next) {
                rest.next();
                cells.push(cell);
                if word.starts_with('(') {
                    let place = words.split_off(words.len() - 2).join(" ");
                    assert_eq!(place.to_lowercase(), place_of(cell), "{text}");
                }
                // A list of cells becomes one `C`.
                match &words[..] {
                    [.., last] if last == "C," && !word.starts_with('(') => {
                        words.truncate(words.len() - 1)
                    }
                    [.., last, or] if last == "C" && or == "or" => words.truncate(words.len() - 2),
                    _ => {}
                }
                words.push(format!("C{}", next[1..].trim_start_matches(')')));
            } else if let Some(ending) = word.strip_prefix(name(me)) {
                words.push(format!("ME{ending}"));
            } else if let Some(ending) = word.strip_prefix(name(me.other())) {
                words.push(format!("THEM{ending}"));
            } else {
                words.push(word.to_owned());
            }
        }
        let form = words.join(" ");
        Self { form, cells }
    }
}

/// The cell that two words such as `(2` and `3),` name.
fn cell_named(first: &str, second: &str) -> Option<usize> {
    match (first.as_bytes(), second.as_bytes()) {
        ([row @ b'1'..=b'3'] | [b'(', row @ b'1'..=b'3'], [column @ b'1'..=b'3', ..]) => {
            Some(usize::from((row - b'1') * 3 + column - b'1'))
        }
        _ => None,
    }
}

fn place_of(cell: usize) -> &'static str {
    match cell {
        4 => "the centre",
        0 | 2 | 6 | 8 => "a corner",
        _ => "a side",
    }
}
