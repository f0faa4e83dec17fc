//! Shows where two texts part, rather than the whole of both.

/// How many of the lines before a difference are shown.
const CONTEXT: usize = 4;

/// The first line that differs, with a little before it. `None` if the lines are the same.
pub fn first_difference(got: &[&str], expected: &[&str]) -> Option<String> {
    if got == expected {
        return None;
    }
    let same = lines_in_common(got, expected);
    let mut report = String::new();
    let mut label = "After:";
    for line in &expected[same.saturating_sub(CONTEXT)..same] {
        report += &format!("{label:<10}{}\n", quoted(Some(line)));
        label = "";
    }
    report += &format!("Expected: {}\n", quoted(expected.get(same)));
    report += &format!("Got:      {}\n", quoted(got.get(same)));
    Some(report)
}

/// How many lines come before the first that differs.
pub fn lines_in_common(got: &[&str], expected: &[&str]) -> usize {
    got.iter().zip(expected).take_while(|(a, b)| a == b).count()
}

/// In quotes, so that spaces and control codes can be seen.
fn quoted(line: Option<&&str>) -> String {
    match line {
        Some(line) => format!("{line:?}"),
        None => "no more lines".to_owned(),
    }
}
