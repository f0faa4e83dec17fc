//! The coach's words that both front ends use, and what it calls players, squares and moves.

use tic_tac_toe::coach::{Lesson, Place, Rule};
use tic_tac_toe::{Mark, Square};

pub const NOTHING_TO_UNDO: &str = "There is nothing to take back.";
pub const NOTHING_TO_RETRY: &str = "There is nothing to retry: you made no mistake.";

pub enum Name {
    You,
    Computer,
    /// It is written as it was given, even at the start of a sentence.
    Given(String),
}

/// What a front end calls things.
pub struct Names {
    /// For x, then o.
    pub players: [Name; 2],
    pub square: fn(Square) -> String,
    /// Names the move that has this number, in lower case.
    pub turn: fn(usize) -> String,
    /// What to do to retry the move that has this number, and to undo.
    pub retry: fn(usize) -> String,
    pub undo: &'static str,
}

impl Names {
    /// The player, in the middle of a sentence.
    pub fn who(&self, mark: Mark) -> &str {
        match self.name(mark) {
            Name::You => "you",
            Name::Computer => "the computer",
            Name::Given(name) => name,
        }
    }

    /// The player, at the start of a sentence.
    pub fn subject(&self, mark: Mark) -> String {
        match self.name(mark) {
            Name::Given(name) => name.clone(),
            Name::You | Name::Computer => capital(self.who(mark)),
        }
    }

    /// The ending of the player's verbs: "you win", but "Ann wins".
    pub fn verb_ending(&self, mark: Mark) -> &str {
        match self.name(mark) {
            Name::You => "",
            Name::Computer | Name::Given(_) => "s",
        }
    }

    /// Such as `a corner (1 3)`.
    pub fn place(&self, square: Square) -> String {
        let place = match Place::of(square) {
            Place::Centre => "the centre",
            Place::Corner => "a corner",
            Place::Side => "a side",
        };
        format!("{place} ({})", (self.square)(square))
    }

    /// Says where a retry has gone back to. `player` made the lesson's move.
    pub fn retried(&self, lesson: &Lesson, player: &str) -> String {
        let turn = (self.turn)(lesson.number);
        let at = (self.square)(lesson.played.square);
        format!("Back to just before {turn}, where {player} played {at}.")
    }

    fn name(&self, mark: Mark) -> &Name {
        &self.players[usize::from(mark == Mark::O)]
    }
}

pub fn rule_says(rule: Rule) -> String {
    format!("Rule {} says: {}", rule.number(), rule_text(rule))
}

fn rule_text(rule: Rule) -> &'static str {
    match rule {
        Rule::Win => "Win if you can.",
        Rule::Block => "Block if you must.",
        Rule::Fork => "Fork if you can: make two threats at once.",
        Rule::LeaveNoFork => "Leave the other player no fork.",
        Rule::BestPlace => "Take the centre, or else a corner, or else a side.",
    }
}

/// A sentence for each rule, and then how to use them.
pub fn five_rules() -> Vec<String> {
    let rules = Rule::ALL.map(|rule| format!("Rule {}: {}", rule.number(), rule_text(rule)));
    let notes = [
        "Go down the list. When a rule leaves you a choice, ask the next one.",
        "A threat is two marks in a line, with the third place still free.",
    ];
    rules.into_iter().chain(notes.map(str::to_owned)).collect()
}

/// Such as `1, 2 or 3`.
pub fn one_of(items: impl Iterator<Item = String>) -> String {
    let items: Vec<_> = items.collect();
    match &items[..] {
        [rest @ .., last] if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// The text with a capital first letter.
pub fn capital(text: &str) -> String {
    let (first, rest) = text.split_at_checked(1).unwrap_or(("", text));
    first.to_uppercase() + rest
}

/// Breaks the text into lines at spaces, but never before a number: `2 3` and `box 6` stay whole.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    let words: Vec<_> = text.split(' ').collect();
    let mut lines: Vec<String> = Vec::new();
    for words in words.chunk_by(|_, next| next.starts_with(|c: char| c.is_ascii_digit())) {
        let piece = words.join(" ");
        let fits = |line: &str| line.chars().count() + piece.chars().count() < columns;
        match lines.last_mut() {
            Some(line) if fits(line) => line.extend([" ", &piece]),
            _ => lines.push(piece),
        }
    }
    lines
}
