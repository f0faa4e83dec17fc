//! Writes text as a cell of CSV, so that a spreadsheet shows it unchanged.

/// A spreadsheet rounds a number that has more.
const MOST_DIGITS: usize = 15;

/// What may stand among the digits of a number, a price, a date or a time.
const SIGNS: &str = " .,:/+-%()$£€";

const MONTHS: &str =
    "january february march april may june july august september october november december";

pub fn of_text(text: &str) -> String {
    let text = if would_be_changed(text) {
        format!("'{text}")
    } else {
        text.to_owned()
    };
    // Some spreadsheets part the cells at a semicolon or a tab too.
    if text.contains([',', ';', '\t', '"', '\n', '\r']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}

fn would_be_changed(text: &str) -> bool {
    let text = text.trim().to_lowercase();
    let mut numbers: Vec<&str> = text.split(|ch: char| !ch.is_ascii_digit()).collect();
    numbers.retain(|number| !number.is_empty());
    let mut word = text.clone();
    word.retain(|ch| !ch.is_ascii_digit() && !SIGNS.contains(ch));

    if text.starts_with(['=', '+', '-', '@']) {
        // A formula.
        true
    } else if numbers.is_empty() {
        text == "true" || text == "false"
    } else if numbers == [&text] {
        text.starts_with('0') || text.len() > MOST_DIGITS
    } else if word.is_empty() && text.contains(['-', '/']) {
        // `1-2` is a date, but `2026-1234` has no month.
        suit_a_date(&numbers) && numbers.iter().any(|number| number.len() <= 2)
    } else if is_a_month(&word) {
        suit_a_date(&numbers)
    } else {
        // Such as `50%`, `3 pm` or `12e345`.
        let is_a_time = (word == "am" || word == "pm") && text.ends_with(&word);
        word.is_empty() || is_a_time || text.parse::<f64>().is_ok()
    }
}

/// Whether each could be a day, a month or a year.
fn suit_a_date(numbers: &[&str]) -> bool {
    numbers
        .iter()
        .all(|number| matches!(number.len(), 1 | 2 | 4))
}

fn is_a_month(word: &str) -> bool {
    word.len() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_spreadsheet_would_change_is_guarded() {
        let formulas = ["=1+1", "+ann", "-ann", "@ann"];
        let numbers = ["007", "12E345", "1234567890123456", "50%"];
        let others = ["1-2", "mar5", "3pm", "true"];
        for text in [formulas, numbers, others].concat() {
            assert_eq!(of_text(text), format!("'{text}"));
        }
    }

    #[test]
    fn any_other_text_stays_and_is_quoted_if_it_could_part_cells() {
        for (text, cell) in [
            ("", ""),
            ("ann", "ann"),
            ("20261234", "20261234"),
            ("2026-1234", "2026-1234"),
            ("mar12345", "mar12345"),
            ("a; b", r#""a; b""#),
            (r#"Zoë "Z", jr"#, r#""Zoë ""Z"", jr""#),
        ] {
            assert_eq!(of_text(text), cell);
        }
    }
}
