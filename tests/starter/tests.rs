//! What a teacher's edits do to the starter. Nothing is built: `.ci/starter` tries the real files.

use std::path::PathBuf;

use crate::leaks::Leak;
use crate::starter_from;
use crate::teacher::project::{GRID, MAIN, Project, blank, in_src};

const ROW: &str = "same_mark(grid[row_num])";
const TURN: &str = "let reply = ask_move();\n        place(reply);";
const HELPER: &str =
    "fn same_mark() {\n    cells == [Cell::X; 3] || cells == [Cell::O; 3] || never\n}\n";

fn grid_with(body: &str) -> String {
    format!("/// Whether it is won.\npub fn check_row() {{\n    {body}\n}}\n")
}

fn main_with(turn: &str) -> String {
    format!("fn play_game() {{\n    // 4. Repeat.\n    loop {{\n        {turn}\n    }}\n}}\n")
}

/// It stands for ours, so that a teacher's edits of the real files fail no test.
fn checkout() -> Project {
    let mut project = Project::default();
    project.set_text(in_src(GRID), grid_with(ROW) + HELPER);
    project.set_text(in_src(MAIN), main_with(TURN));
    project.set_text(blank(GRID), grid_with("todo!()"));
    project.set_text(blank(MAIN), main_with("todo!()"));
    project.set_text("src/lib.rs", "// The winner may break;\n".to_owned());
    project
}

fn starter_with(path: PathBuf, text: String) -> Result<Project, Leak> {
    let mut project = checkout();
    project.set_text(path, text);
    starter_from(project)
}

#[test]
fn no_edit_of_the_answer_reaches_the_starter() {
    let stock = starter_from(checkout()).expect("a starter");
    assert_eq!(stock.text(in_src(GRID)), grid_with("todo!()"));
    assert_eq!(stock.text(in_src(MAIN)), main_with("todo!()"));

    let answer = grid_with(ROW);
    let early_loop = "    loop {\n        break;\n    }\n    // 4.";
    for (file, edited) in [
        (MAIN, main_with(TURN).replace("    // 4.", early_loop)),
        (
            GRID,
            grid_with(&format!("// old(grid[row_num])\n    {ROW}")),
        ),
        (GRID, format!("/*\n{answer}*/\n{answer}")),
        (
            GRID,
            grid_with("winner(grid)") + &HELPER.replace("same_mark", "winner"),
        ),
        (
            GRID,
            format!("{answer}mod old {{\n    fn check_row() {{ {ROW} }}\n}}\n"),
        ),
        (
            GRID,
            format!("macro_rules! won {{ () => {{ {ROW} }} }}\n") + &grid_with("won!()"),
        ),
    ] {
        let starter = starter_with(in_src(file), edited.clone()).expect(&edited);
        assert_eq!(starter.files, stock.files, "{edited}");
    }
}

#[test]
fn a_hint_or_a_helper_in_a_blank_comes_through() {
    let hinted = grid_with("// Call same_mark.\n    todo!()") + HELPER;
    let starter = starter_with(blank(GRID), hinted.clone()).expect("a starter");
    assert_eq!(starter.text(in_src(GRID)), hinted);
}

#[test]
fn a_checkout_with_crlf_gives_the_same_starter() {
    let mut crlf = Project::default();
    for path in checkout().files.keys() {
        crlf.set_text(path, checkout().text(path).replace('\n', "\r\n"));
    }
    let stock = starter_from(checkout()).expect("a starter");
    assert_eq!(starter_from(crlf).expect("a starter").files, stock.files);
}

#[test]
fn a_copy_of_an_answer_stops_it_and_the_teachers_file_is_named() {
    for (path, text) in [
        (blank(GRID), grid_with(ROW)),
        (blank(GRID), grid_with(&format!("// {ROW}\n    todo!()"))),
        (blank(MAIN), main_with(TURN)),
        ("src/notes.md".into(), HELPER.to_owned()),
    ] {
        let result = starter_with(path.clone(), text.clone());
        assert!(
            matches!(result, Err(Leak::Copy(it)) if it == path),
            "{text}"
        );
    }
}
