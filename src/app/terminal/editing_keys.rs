//! Keys that type their code into the line instead of editing it, so that what was meant is lost.

/// Says which such key is in a line from a terminal. The markers around pasted text are not keys.
pub fn complaint(line: &str) -> Option<String> {
    let line = line.replace("\x1b[200~", "").replace("\x1b[201~", "");
    let cause = cause(&line)?;
    Some(format!("{cause}. Type it again."))
}

fn cause(line: &str) -> Option<String> {
    if line.contains(['\x08', '\x7f']) {
        return Some("That Backspace key does not erase in this terminal".to_owned());
    }
    if line.contains(['\x1b', '\u{9b}']) {
        return Some("Keys such as the arrows do not work here, but Backspace does".to_owned());
    }
    // Ctrl+A types code 1, Ctrl+B types code 2, and so on.
    let code = line.bytes().find(|&code| code < b' ' && code != b'\t')?;
    let letter = char::from(b'@' + code);
    Some(format!("Ctrl+{letter} does not work here"))
}
