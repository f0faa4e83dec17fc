//! The few things that the marker reads from the text of a file, rather than from its tests.

use crate::teacher::code::without_comments;

pub fn pauses(text: &str) -> bool {
    without_comments(text).contains("sleep")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sleep_in_a_comment_is_no_pause() {
        assert!(pauses("thread::sleep(second);"));
        assert!(!pauses("// thread::sleep(second);"));
    }
}
