//! When the file that is tried may not be the student's last, and what the note calls each version.

use super::hand_in::starters;
use super::{NEW_GRID, OLD_GRID, find, find_in};
use crate::find::Suspicion::{NoJudge, Rivals};
use crate::teacher::project::{GRID, MAIN, Project};

const WITH_JUDGE: &str = "fn main() {} fn judge() {}";
const WITHOUT_JUDGE: &str = "fn main() {} fn referee() {}";

#[test]
fn a_rival_is_named_like_code_and_has_the_files_name_or_its_function() {
    for (path, text, is_a_rival) in [
        ("sam/grid (1).rs", NEW_GRID, true),
        ("sam/grid.txt", NEW_GRID, true),
        ("sam/Main.TXT", NEW_GRID, true),
        ("sam/grid-1.txt", NEW_GRID, true),
        ("sam/main_fixed.txt", NEW_GRID, true),
        ("sam/MyGrid", NEW_GRID, true),
        ("sam/lab.RS.old", NEW_GRID, true),
        ("sam/src/grid.rs.bak", NEW_GRID, true),
        ("sam/src/GRID.RS~", NEW_GRID, true),
        ("sam/main.rs", "fn main() {} fn check_row() {}", true),
        ("sam/grid.txt", OLD_GRID, false),
        ("sam/grid.txt", "My `check_row(grid, 0)` is wrong.", false),
        ("sam/REPORT.md", NEW_GRID, false),
        ("sam/notes.txt", NEW_GRID, false),
        ("sam/output.log", NEW_GRID, false),
        ("sam/lab.rs/REPORT.md", NEW_GRID, false),
        ("sam/grid/notes.txt", NEW_GRID, false),
        ("sam/grid.txt", &of_size(NEW_GRID, 1_000_000), true),
        ("sam/grid.txt", &of_size(NEW_GRID, 1_000_001), false),
    ] {
        let found = find_in(&[("sam/src/grid.rs", OLD_GRID), (path, text)]);
        let (_, work) = &found.rows[0];
        let suspicions = work.suspicions(&work.grid);
        let is_doubted = suspicions.iter().any(|it| matches!(it, Rivals(_)));
        assert_eq!(is_doubted, is_a_rival, "{path} with {text:.40}");
    }
}

#[test]
fn a_file_of_no_bytes_or_of_over_1_mb_is_no_answer() {
    for (file, code) in [(GRID, NEW_GRID), (MAIN, WITH_JUDGE)] {
        for (text, cause) in [
            (String::new(), "is an empty file"),
            (" ".to_owned(), "does not compile"),
            (of_size(code, 1_000_000), "does not compile"),
            (of_size(code, 1_000_001), "is over 1 MB"),
        ] {
            let said = find_in(&[(&format!("sam/{file}"), &text)]).said;
            assert!(said.contains(&format!("{file} {cause}")), "{said}");
        }
    }
}

/// The code, with spaces after it to make up this many bytes.
fn of_size(code: &str, bytes: usize) -> String {
    code.to_owned() + &" ".repeat(bytes - code.len())
}

#[test]
fn a_rival_in_a_download_goes_by_the_students_name_for_it_and_need_not_be_utf_8() {
    let upload = |name| format!("class/Lab_ingrid.rsmith_attempt_2026-10-05-14-22-10_{name}");
    let latin_1 = b"// Ren\xe9\nfn check_row() { new }".to_vec();
    let mut disk = Project::default();
    disk.set_text(upload("grid.rs"), OLD_GRID.to_owned());
    disk.set_text(upload("notes.txt"), NEW_GRID.to_owned());
    disk.files.insert(upload("grid.txt").into(), latin_1);

    let (_, work) = find(&disk, "class").rows.remove(0);
    assert_eq!(work.grid.rivals.len(), 1);
    assert!(work.grid.rivals[0].shown.ends_with("_grid.txt"));
}

#[test]
fn a_main_rs_with_no_judge_is_in_doubt_and_so_is_one_that_beats_it() {
    let grid = ("sam/grid (1).rs", NEW_GRID);
    let renamed = ("sam/main.rs", WITHOUT_JUDGE);
    let backup = ("sam/backup/main.rs", WITH_JUDGE);
    for (files, expected) in [
        (&[grid, renamed][..], &[NoJudge][..]),
        (
            &[grid, renamed, backup],
            &[Rivals(vec!["main.rs".to_owned()])],
        ),
        (&[grid, backup], &[]),
    ] {
        let found = find_in(files);
        let (_, work) = &found.rows[0];
        assert_eq!(work.suspicions(&work.main), expected, "{files:?}");
        assert_eq!(work.suspicions(&work.grid), [], "{files:?}");
    }
}

#[test]
fn a_main_rs_that_defines_check_row_is_not_its_own_grid() {
    let main = "fn main() {} fn judge() {} fn check_row() {}";
    let found = find_in(&[
        ("sam/src/grid.rs", OLD_GRID),
        ("sam/src/grid.txt", NEW_GRID),
        ("sam/src/main.rs", main),
        ("sam/src/main.rs.bak", main),
    ]);
    let (_, work) = &found.rows[0];
    let grids: Vec<&str> = work.other_grids().iter().map(|it| &*it.text).collect();
    assert_eq!(grids, [NEW_GRID]);
}

#[test]
fn main_rs_waits_for_a_grid_rs_that_may_be_there_but_is_not_tried() {
    let starters = starters(GRID);
    let large = of_size(NEW_GRID, 1_000_001);
    let untouched = ("sam/grid.rs", starters.as_str());
    let old = ("sam/old/grid.rs", OLD_GRID);
    let rival = ("sam/grid.txt", NEW_GRID);
    let packed = ("sam/lab.zip", "");
    for (grids, waits) in [
        (&[("sam/grid.rs", NEW_GRID), old][..], true),
        (&[("sam/grid.rs", "")], true),
        (&[("sam/grid.rs", &large)], true),
        (&[rival], true),
        (&[packed], true),
        (&[untouched, rival], true),
        (&[untouched, packed], true),
        (&[], false),
        (&[untouched], false),
        (&[("sam/notes.txt", NEW_GRID)], false),
        (&[packed, ("sam/lab/notes.txt", NEW_GRID)], true),
        (&[("sam/lab.zip/notes.txt", NEW_GRID)], false),
        (&[old, rival, packed], false),
    ] {
        // A `check_row` of its own is no sign of a `grid.rs`.
        let main = (
            "sam/main.rs",
            "fn main() {} fn judge() {} fn check_row() {}",
        );
        let found = find_in(&[grids, &[main]].concat());
        let (_, work) = &found.rows[0];
        assert_eq!(work.has_an_untried_grid(), waits, "{}", found.said);
    }
}

#[test]
fn a_note_gives_the_real_path_of_each_version() {
    for (files, note) in [
        (
            &[("sam/old/src/grid.rs", OLD_GRID), ("sam/new.rs", NEW_GRID)][..],
            "old/src/grid.rs does not compile and would get 0, but new.rs may be later",
        ),
        (
            &[
                ("sam_1_5_a/grid.rs", OLD_GRID),
                ("sam_1_6_b.zip/grid.rs", NEW_GRID),
                ("bob_2_7_grid.rs", NEW_GRID),
            ],
            "more than one grid.rs: sam_1_5_a/grid.rs and sam_1_6_b.zip/grid.rs",
        ),
        (
            &[
                ("a.zip/S_1_assignsubmission_file/grid.rs", OLD_GRID),
                ("b/S_1_assignsubmission_file/grid.rs", NEW_GRID),
            ],
            "more than one grid.rs: a.zip/S_1_assignsubmission_file/grid.rs and \
             b/S_1_assignsubmission_file/grid.rs",
        ),
    ] {
        // Windows writes a path with backslashes.
        let said = find_in(files).said.replace('\\', "/");
        assert!(said.lines().any(|line| line == note), "{said}");
    }
}
