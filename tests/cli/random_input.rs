//! Seeded random input.

use std::fs;

use tic_tac_toe::{Game, Mark, Outcome, Square};

use crate::built::scratch;
use crate::launcher::*;
use crate::random::Random;

/// One of the choices, given with `|` between them.
fn pick<'a>(random: &mut Random, choices: &'a str) -> &'a str {
    let choices: Vec<_> = choices.split('|').collect();
    choices[random.below(choices.len())]
}

/// The nine cells in a random order: a whole game, and perhaps some moves after it.
fn random_game(random: &mut Random) -> [(usize, usize); 9] {
    let mut cells = std::array::from_fn(|index| (index / 3 + 1, index % 3 + 1));
    random.shuffle(&mut cells);
    cells
}

fn plainly(game: &[(usize, usize)]) -> String {
    let moves = game.iter().map(|(row, column)| format!("{row} {column}"));
    script(&moves.collect::<Vec<_>>().join("|"))
}

/// The game, with each choice that the README in this folder allows made at random.
fn respelled(game: &[(usize, usize)], random: &mut Random) -> Vec<u8> {
    let mut text = format!("Ann{}Bob", pick(random, "\n|\r\n|\r"));
    for &(row, column) in game {
        let [row, column] = [row, column].map(|n| {
            let forms = format!("{n}|0{n}|+{n}|{}", ['１', '２', '３'][n - 1]);
            pick(random, &forms).to_owned()
        });
        let brackets = pick(random, "_|_|(_)|[_]|（_）|［_］").split_once('_');
        let (open, close) = brackets.expect("a place for the move");
        let separator = pick(random, " |\t|\u{3000}|,|;|，|；|、");
        text += pick(random, "\n|\r\n|\r|\n\n|\r\n \r\n");
        for part in [open, &row, separator, &column, close] {
            text += part;
            text += pick(random, "||| |\t|\x1b[D|\x1b[0m|\x1b]0;t\x07|\u{202e}|\0");
        }
    }
    text += pick(random, "|\n|\r\n|\r");
    match random.below(4) {
        0 => utf16(&text, u16::to_le_bytes),
        1 => utf16(&text, u16::to_be_bytes),
        2 => format!("\u{feff}{text}").into_bytes(),
        _ => text.into_bytes(),
    }
}

/// Saves a test's latest script, which is too long and odd to print, and gives the file's path.
fn saved(test: &str, script: &[u8]) -> String {
    let path = scratch(&format!("{test}.in"));
    fs::write(&path, script).expect("a scratch file");
    path.display().to_string()
}

fn assert_ends_cleanly(test: &str, args: &[&str], script: &[u8]) {
    let run = run(args, script);
    let context = format!("{args:?} < {}", saved(test, script));
    let output = run.get_output();
    match output.status.code() {
        Some(0) => assert!(output.stderr.is_empty(), "{context}"),
        Some(1) => assert!(output.stderr.starts_with(b"tic-tac-toe: "), "{context}"),
        code => panic!("exit {code:?} for {context}"),
    }
    let acts = |c: char| c.is_control() || ('\u{202a}'..='\u{202e}').contains(&c);
    assert!(!stdout(&run).replace('\n', "").contains(acts), "{context}");
}

#[test]
fn random_bytes_end_cleanly() {
    let mut random = Random(0x5EED_0001);
    for case in 0..300 {
        let mut script = [&b""[..], b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"][case % 4].to_vec();
        script.extend((0..random.below(6000)).map(|_| random.below(256) as u8));
        assert_ends_cleanly("random", &[], &script);
    }
}

#[test]
fn damaged_scripts_end_cleanly() {
    let mut random = Random(0x5EED_0002);
    let likely = b"\x1b\x1b[]();,- 0123\r\n\0\x07\x9b\xe2\xff";
    let modes = [
        &[][..],
        &["--practice"],
        &["--explain", "--words", "--alternate"],
        &["--computer=perfect", "--seed=1"],
    ];
    for args in modes.iter().cycle().take(300) {
        let mut script = respelled(&random_game(&mut random), &mut random);
        for _ in 0..=random.below(8) {
            let (place, byte) = (
                random.below(script.len()),
                likely[random.below(likely.len())],
            );
            match random.below(3) {
                0 => script.insert(place, byte),
                1 => script[place] = byte,
                _ => _ = script.remove(place),
            }
        }
        assert_ends_cleanly("damaged", args, &script);
    }
}

#[test]
fn every_spelling_of_a_game_gives_the_same_grids_and_result() {
    let mut random = Random(0x5EED_0003);
    for _ in 0..200 {
        let game = random_game(&mut random);
        let script = respelled(&game, &mut random);
        let (expected, dialogue) = (play(plainly(&game)), play(&script));
        let context = saved("respelled", &script);
        assert_eq!(grids(&dialogue), grids(&expected), "{context}");
        assert_eq!(results(&dialogue), results(&expected), "{context}");
    }
}

/// `main.rs` makes the handout's four checks itself, so nothing else holds it to `Game`'s results.
#[test]
fn the_handouts_loop_ends_each_game_as_the_library_does() {
    let mut random = Random(0x5EED_0005);
    let (mut entries, mut expected) = (String::new(), Vec::new());
    for _ in 0..3000 {
        let mut game = Game::new(Mark::X);
        while game.outcome().is_none() {
            assert!(entries.len() < 1_000_000, "a game does not end: {game:?}");
            let (row, column) = (random.below(3), random.below(4));
            entries += &format!("{} {}|", row + 1, column + 1);
            if Square::new(row, column).is_none_or(|square| game.play(square).is_err()) {
                game.pass();
            }
        }
        entries += "y|";
        expected.push(match game.outcome() {
            Some(Outcome::Win(Mark::X, line)) => {
                format!("Ann (Player 1) won the game with {line}!")
            }
            Some(Outcome::Win(Mark::O, line)) => {
                format!("Bob (Player 2) won the game with {line}!")
            }
            _ => "The game is a draw.".to_owned(),
        });
    }
    let dialogue = play(script(&(entries + "quit")));
    assert_same(
        &results(&dialogue).join("\n"),
        &expected.join("\n"),
        "random games",
    );
}
