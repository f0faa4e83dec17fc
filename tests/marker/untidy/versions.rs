//! When the file that is tried may not be the student's last, and what the note calls each version.

use super::find_in;
use crate::find::Suspicion::{NoJudge, Rival};

const OLD_GRID: &str = "fn check_row() { old }";
const NEW_GRID: &str = "fn check_row() { new }";
const WITH_JUDGE: &str = "fn main() {} fn judge() {}";
const WITHOUT_JUDGE: &str = "fn main() {} fn referee() {}";

#[test]
fn a_file_of_any_kind_is_a_rival_by_its_name_or_by_what_it_defines() {
    for (path, text, is_a_rival) in [
        ("sam/grid (1).rs", NEW_GRID, true),
        ("sam/grid.txt", NEW_GRID, true),
        ("sam/src/grid.rs.bak", NEW_GRID, true),
        ("sam/main.rs", "fn main() {} fn check_row() {}", true),
        ("sam/grid.txt", OLD_GRID, false),
        ("sam/notes.md", "My `check_row(grid, 0)` is wrong.", false),
        ("sam/src.tar", NEW_GRID, false),
    ] {
        let found = find_in(&[("sam/src/grid.rs", OLD_GRID), (path, text)]);
        let (_, work) = &found.rows[0];
        let is_doubted = work.suspicions(&work.grid).contains(&Rival);
        assert_eq!(is_doubted, is_a_rival, "{path} with {text:?}");
    }
}

#[test]
fn a_main_rs_with_no_judge_is_in_doubt_and_so_is_one_that_beats_it() {
    let grid = ("sam/grid (1).rs", NEW_GRID);
    let renamed = ("sam/main.rs", WITHOUT_JUDGE);
    let backup = ("sam/backup/main.rs", WITH_JUDGE);
    for (files, expected) in [
        (&[grid, renamed][..], &[NoJudge][..]),
        (&[grid, renamed, backup], &[Rival]),
        (&[grid, backup], &[]),
    ] {
        let found = find_in(files);
        let (_, work) = &found.rows[0];
        assert_eq!(work.suspicions(&work.main), expected, "{files:?}");
        assert_eq!(work.suspicions(&work.grid), [], "{files:?}");
    }
}

#[test]
fn a_note_gives_the_real_path_of_each_version() {
    for (files, note) in [
        (
            &[("sam/old/src/grid.rs", OLD_GRID), ("sam/new.rs", NEW_GRID)][..],
            "old/src/grid.rs is taken, not new.rs",
        ),
        (
            &[
                ("sam_1_5_a.zip", ""),
                ("sam_1_5_a/grid.rs", OLD_GRID),
                ("sam_1_6_b.zip", ""),
                ("sam_1_6_b/grid.rs", NEW_GRID),
            ],
            "more than one grid.rs: sam_1_5_a/grid.rs and sam_1_6_b/grid.rs",
        ),
    ] {
        // Windows writes a path with backslashes.
        let said = find_in(files).said.replace('\\', "/");
        assert!(said.lines().any(|line| line == note), "{said}");
    }
}
