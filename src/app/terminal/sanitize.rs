//! Takes out of a line whatever could act on a terminal.

use std::iter::Peekable;
use std::ops::RangeInclusive;
use std::str::Chars;

const BELL: char = '\x07';
const ESCAPE: char = '\x1b';

/// Drops escape sequences, control characters and text-direction controls.
/// A tab, like any control that is white space, becomes a space: it may stand between two numbers.
pub fn sanitize(line: &str) -> String {
    let mut text = String::with_capacity(line.len());
    let mut rest = Rest {
        chars: line.chars().peekable(),
    };
    while let Some(c) = rest.chars.next() {
        match c {
            ESCAPE => rest.skip_escape(),
            // The one-character forms of `ESC [`, `ESC P` and `ESC ]`.
            '\u{9b}' => rest.skip_control_sequence(),
            '\u{90}' | '\u{9d}' => rest.skip_string(),
            '\t'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => text.push(' '),
            // Direction marks, overrides and isolates.
            '\u{61c}' | '\u{200e}' | '\u{200f}' => {}
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {}
            // A byte order mark in mid-script, where two files were joined.
            '\u{feff}' => {}
            _ if c.is_control() => {}
            _ => text.push(c),
        }
    }
    text
}

/// The rest of the line. Sequences have the shapes that ECMA-48 gives them, and end with the
/// line at the latest.
struct Rest<'a> {
    chars: Peekable<Chars<'a>>,
}

impl Rest<'_> {
    /// Skips the next character if it is in the range, and says whether it was.
    fn skip(&mut self, range: RangeInclusive<char>) -> bool {
        self.chars.next_if(|c| range.contains(c)).is_some()
    }

    fn skip_escape(&mut self) {
        // Before 1, 2 or 3 it is taken for a stray key, so that the move after it stays whole.
        match self.chars.next_if(|c| matches!(c, ' '..='0' | '4'..='~')) {
            Some('[' | 'O' | 'N') => self.skip_control_sequence(),
            Some(']' | 'P' | 'X' | '^' | '_') => self.skip_string(),
            Some(' '..='/') => {
                while self.skip(' '..='/') {}
                self.skip('0'..='~');
            }
            _ => {}
        }
    }

    /// Keys, colours and paste markers: parameters, then one final character.
    fn skip_control_sequence(&mut self) {
        // The Linux console doubles the bracket for its function keys.
        self.skip('['..='[');
        while self.skip(' '..='?') {}
        self.skip('@'..='~');
    }

    /// Titles and links: any text up to a terminator, which `sanitize` then drops in its turn.
    fn skip_string(&mut self) {
        let inside = |c: &char| !matches!(*c, BELL | ESCAPE | '\u{9c}');
        while self.chars.next_if(inside).is_some() {}
    }
}
