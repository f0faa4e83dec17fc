//! Writes text as a cell of CSV, so that a spreadsheet shows it unchanged.

/// A spreadsheet rounds a number that has more.
const MOST_DIGITS: usize = 15;

/// What may stand among the digits of a number, a price, a date or a time.
const SIGNS: &str = " .,:/+-%()$£€";

const MONTHS: &str =
    "january february march april may june july august september october november december";

pub fn of_text(text: &str) -> String {
    let text = if would_be_changed(text.trim()) {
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
    let is_a_formula = text.starts_with(['=', '+', '-', '@']);
    let is_true_or_false = text.to_lowercase().parse::<bool>().is_ok();
    is_a_formula || is_true_or_false || is_read_as_a_number(text) && !keeps_its_digits(text)
}

/// Such as `007`, `12E345`, `50%`, `1-2` or `mar5`. A date is a number too.
fn is_read_as_a_number(text: &str) -> bool {
    if !text.contains(|ch: char| ch.is_ascii_digit()) {
        return false;
    }
    let mut rest = text.to_lowercase();
    rest.retain(|ch| !ch.is_ascii_digit() && !SIGNS.contains(ch));
    let is_a_month = rest.len() >= 3 && MONTHS.split(' ').any(|it| it.starts_with(&rest));
    rest.is_empty() || is_a_month || text.parse::<f64>().is_ok()
}

/// True for a student number such as `20261234`, and for `2026-1234`, which no date looks like.
fn keeps_its_digits(text: &str) -> bool {
    let is_digits = |text: &str| text.chars().all(|ch| ch.is_ascii_digit());
    if is_digits(text) {
        text.len() <= MOST_DIGITS && !text.starts_with('0')
    } else {
        text.split('-')
            .all(|part| is_digits(part) && part.len() > 2)
    }
}
