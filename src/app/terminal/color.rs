//! Whether a terminal should be sent colour codes.

use std::ffi::OsString;

/// Decides from the environment, which `var` reads.
pub fn wanted(var: impl Fn(&'static str) -> Option<OsString>, windows: bool) -> bool {
    let is_set = |name| var(name).is_some_and(|value| !value.is_empty());
    // The classic Windows console prints the codes as text. Most that obey them set one of these,
    // but Windows Terminal sets none when it opens as the default terminal.
    let names = ["WT_SESSION", "TERM", "TERM_PROGRAM"];
    let understood = !windows || names.into_iter().any(is_set);
    let is_dumb = var("TERM").is_some_and(|term| term == "dumb");
    understood && !is_set("NO_COLOR") && !is_dumb
}

#[cfg(test)]
mod tests {
    use super::wanted;

    #[test]
    fn the_environment_decides() {
        for (set, on_unix, on_windows) in [
            (&[][..], true, false),
            (&[("TERM", "xterm")], true, true),
            (&[("WT_SESSION", "1")], true, true),
            (&[("TERM_PROGRAM", "vscode")], true, true),
            (&[("TERM", "dumb")], false, false),
            (&[("TERM", "xterm"), ("NO_COLOR", "0")], false, false),
            (&[("TERM", "xterm"), ("NO_COLOR", "")], true, true),
        ] {
            let var = |name| {
                let (_, value) = set.iter().find(|(key, _)| *key == name)?;
                Some(value.into())
            };
            assert_eq!(wanted(var, false), on_unix, "{set:?}");
            assert_eq!(wanted(var, true), on_windows, "{set:?}");
        }
    }
}
