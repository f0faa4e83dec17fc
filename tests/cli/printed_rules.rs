//! The game and the README print the rules that the printed player follows.

use crate::launcher::*;
use crate::printed_player::{NOTES, RULES};

#[test]
fn these_are_the_sentences_that_the_game_and_the_readme_print() {
    let text = [&RULES[..], &NOTES].concat().join("\n");
    let dialogue = play_with(&["--practice"], script("rules|quit"));
    assert_has(&dialogue, &format!("column: rules\n{text}\nAnn (x)"));

    let words: Vec<_> = include_str!("../../README.md").split_whitespace().collect();
    let readme = words.join(" ").replace("**", "");
    for sentence in text.lines() {
        // The README has numbered lists in place of `Rule 1:` and `Step 1:`.
        let label = sentence
            .strip_prefix("Rule ")
            .or(sentence.strip_prefix("Step "));
        let listed = label.map_or(sentence.to_owned(), |it| it.replacen(':', ".", 1));
        assert!(readme.contains(&listed), "the README lacks: {listed}");
    }
}
