//! The same game, however it was typed or saved.

use std::fs;

use crate::launcher::*;

#[test]
fn the_sample_scripts_give_their_expected_results() {
    let table = fs::read_to_string("tests/inputs/expected.tsv").expect("the table");
    let rows: Vec<_> = table.lines().skip(1).collect();
    assert_eq!(rows.len(), 22);
    for row in rows {
        let (file, _) = row.split_once('\t').expect("a file name");
        let script = fs::read(format!("tests/inputs/{file}")).expect("the script");
        let run = run(&[], script);
        let dialogue = stdout(&run);
        let code = run.get_output().status.code().expect("an exit code");
        let lost = lines_with(&dialogue, "loses this turn").len();
        let result = *results(&dialogue).first().unwrap_or(&"-");
        assert_eq!(format!("{file}\t{code}\t{lost}\t{result}"), row);
    }
}

#[test]
fn every_spelling_of_a_move_places_the_mark() {
    let ascii = "2 3|2,3|2;3|2 , 3|2\t3|2\x0b3|  2   3  |(2,3)|( 2 3 )|[2; 3]|02 003|+2 +3";
    let wide = "２　３|２，３|２；３|（２，３）|［２ 3］|2、3|【2，3】|「２、３」|2\u{a0}3";
    let stray = "2 3\x1b[D|\x1b2 3|2 \x1b3|2\x00 3\x7f|\u{202e}2 3|\u{feff}2 3\u{200b}";
    let pasted = "\x1b[200~2 3\x1b[201~";
    for entry in [ascii, wide, stray, pasted].join("|").split('|') {
        let dialogue = play(script(&format!("{entry}|quit")));
        assert_eq!(grids(&dialogue)[1], ".....x...", "{entry:?}");
    }
}

#[test]
fn other_scripts_digits_and_commas_place_the_mark() {
    let arabic = "۲ ۳|۲،۳|٢ ٣|٢، ٣|٢؛٣|۲ 3|۰۲ ۳|߂߸߃";
    let indic = "२ ३|২,৩|੨ ੩|૨ ૩|୨ ୩|௨ ௩|౨ ౩|೨ ೩|൨ ൩|᱒ ᱓|꯲ ꯳";
    let others = "๒ ๓|໒ ໓|༢ ༣|၂၊၃|២ ៣|᠒᠂᠓|᠒᠈᠓|꧒ ꧓";
    for entry in [arabic, indic, others].join("|").split('|') {
        let dialogue = play(script(&format!("{entry}|quit")));
        assert_eq!(grids(&dialogue)[1], ".....x...", "{entry:?}");
    }
    assert_each_is_refused("۴ ۱|۰ ۱|۹ ۱|१२ १", RANGE);
    // Beside the Arabic digits are the percent sign and the decimal point.
    assert_each_is_refused("۲۳|٪ ١|٢٫٣", FORMAT);
}

#[test]
fn the_space_bar_and_the_comma_of_other_keyboards_place_the_mark() {
    let khmer = "២\u{200b}៣|\u{200b}២\u{200b}\u{200b}៣\u{200b}|0\u{200b}2 3";
    let others = "༢་༣|༢་༣་|꧒꧈꧓|፪ ፫|፪፣፫|፪፤ ፫|2\u{700}3|2\u{700} 3|2\u{55d}3|2\u{1735}3";
    for entry in [khmer, others].join("|").split('|') {
        let dialogue = play(script(&format!("{entry}|qu\u{200b}it")));
        assert_eq!(grids(&dialogue)[1], ".....x...", "{entry:?}");
    }
    assert_each_is_refused("፬ ፩|፱ ፩|1\u{200b}2 3", RANGE);
    // Before the Ethiopic 1 is a punctuation mark, and after its 9 is the sign for ten.
    assert_each_is_refused("፨ ፩|፲ ፩|១\u{200b}២\u{200b}៣", FORMAT);
}

fn assert_each_is_refused(entries: &str, error: &str) {
    for entry in entries.split('|') {
        let dialogue = play(script(&format!("{entry}|quit")));
        let expected = format!("{error} Ann loses this turn.");
        assert_eq!(lines_with(&dialogue, "Error"), [expected], "{entry:?}");
    }
}

#[test]
fn any_other_integer_is_out_of_range() {
    assert_each_is_refused(
        "0 1|1 0|4 1|1 4|-1 1|1 -2|-0 1|11 1|４ １|－１ 1|−1 1",
        RANGE,
    );
    assert_each_is_refused("257 1|65537 1|4294967297 1|18446744073709551617 1", RANGE);
    assert_each_is_refused(&format!("1 {0}|-{0} 1", "9".repeat(4000)), RANGE);
}

#[test]
fn nothing_else_is_guessed_at() {
    assert_each_is_refused(
        "a b|5|23|1 2 3|1,2,3|1 2,3|1,,2|1,|,1|,|1 2,|1-2|1.2",
        FORMAT,
    );
    assert_each_is_refused("1.0 2|(1 2|1 2]|(1 2]|((1 2))|()|- 1|--1 2|1 2 x", FORMAT);
    assert_each_is_refused("4 x|99999999999999999999999x 1|1e0 1|² ³|y|helpp", FORMAT);
}

#[test]
fn words_may_be_full_width() {
    let dialogue = play(format!("{WIN}ｙ\nＱＵＩＴ\n"));
    assert!(dialogue.ends_with("Ann (x), enter row and column: ＱＵＩＴ\n"));
}

#[test]
fn line_ends_and_encodings_change_nothing() {
    // The second name is empty, so a line end that counted twice or not at all would show.
    // In UTF-16, Ċ and č hold the bytes of LF and CR.
    let game = "Ċč🙂\n\n1 1\n2 1\n1 2\n2 2\n1 3\n";
    let expected = play(game);
    let mixed = "Ċč🙂\r\r\n1 1\n2 1\r1 2\r\n2 2\n1 3".to_owned();
    for text in [game.replace('\n', "\r\n"), game.replace('\n', "\r"), mixed] {
        assert_same(&play(&text), &expected, "UTF-8");
        assert_same(&play(format!("\u{feff}{text}")), &expected, "with a mark");
        assert_same(&play(utf16(&text, u16::to_le_bytes)), &expected, "UTF-16LE");
        assert_same(&play(utf16(&text, u16::to_be_bytes)), &expected, "UTF-16BE");
    }
}

#[test]
fn an_ascii_script_in_utf16_needs_no_mark() {
    let text = format!("{WIN}n\n").replace('\n', "\r\n");
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_same(&play(&utf16(&text, order)[2..]), &play(&text), "no mark");
    }
}

#[test]
fn broken_utf16_shows_as_replacement_characters() {
    let run = run(&[], b"\xff\xfeA\0\x00\xd8\n\0B\0o").code(1);
    assert!(stdout(&run).contains("name: A\u{fffd}\nPlayer 2 (o), enter your name: B\u{fffd}\n"));
}

#[test]
fn latin1_is_decided_line_by_line() {
    let dialogue = play(b"Jos\xe9\nZo\xc3\xab\n1\xa01\nquit\n");
    assert!(dialogue.contains("\nJosé (x), enter row and column: 1\u{a0}1\n"));
    assert!(dialogue.ends_with("\nZoë (o), enter row and column: quit\n"));
}

#[test]
fn what_could_act_on_a_terminal_is_dropped_whole() {
    let keys = "\x1b[A|\x1bOP|\x1b[1;5C|\x1b[3~|\x1b[[A|\x1b\x1b[B|\x1bb";
    let codes = "\x1b[38;2;1;2;3m|\x1b[?25l|\x1b[2 q|\u{9b}31m|\x1b(B|\x1bc|\x1b7|\x1b#8";
    let strings = "\x1b]0;title\x07|\x1b]8;;link\x1b\\|\x1bPq#0\x1b\\|\u{9d}0;title\u{9c}";
    let controls = "\0|\x07|\x08|\x7f|\u{80}|\u{202e}|\u{2066}|\u{200f}";
    let expected = play(WIN);
    for noise in [keys, codes, strings, controls].join("|").split('|') {
        let script = WIN.replace("Ann", &format!("A{noise}nn"));
        let script = script.replace("1 2", &format!("{noise}1{noise} 2{noise}"));
        assert_same(&play(script), &expected, noise);
    }
}

#[test]
fn an_unfinished_sequence_ends_with_its_line() {
    for noise in ["\x1b", "\x1b[", "\x1b[31", "\x1b(", "\x1b]0;title"] {
        let script = WIN.replace('\n', &format!("{noise}\n"));
        assert_same(&play(script), &play(WIN), noise);
    }
}

#[test]
fn names_come_back_as_typed() {
    let joined = "علی\u{200c}رضا|👩\u{200d}👩\u{200d}👧|❤\u{fe0f}|Zoe\u{308}";
    let names = format!("李　明|Ａｎｎ|שרה|अर्जुन|{joined}|O'Neil  Jr.|{{0}} %s|quit|1 1|۲،۳");
    for name in names.split('|') {
        let expected = format!("{name} (Player 1) won the game with row 1!");
        assert_eq!(results(&play(WIN.replace("Ann", name))), [expected]);
    }
}
