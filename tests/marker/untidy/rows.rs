//! Who gets a row, and under what name.

use super::{NEW_GRID, OLD_GRID, find, find_among, find_in, names};
use crate::find::NoAnswer;
use crate::teacher::project::Project;

/// Spaces part the paths, and the rows too. `@` is short for what Moodle puts in a name.
fn check(paths: &str, rows: &str) {
    let paths = paths.replace('@', "_assignsubmission_");
    let found = find_among(&Vec::from_iter(paths.split_whitespace()));
    let found = names(&found.rows).join(" ");
    assert_eq!(found.replace("_assignsubmission_", "@"), rows, "{paths}");
}

#[test]
fn the_students_of_each_download_are_rows_and_nobody_has_two() {
    check(
        "all.zip/A_1@file/grid.rs all.zip/B_2@file/grid.rs late.zip/B_2@file/main.rs",
        "A_1@file B_2@file",
    );
    check(
        "all.zip/a_1_5_grid.rs all.zip/b_2_6_grid.rs \
         late/b_LATE_2_7_grid.rs late/c_LATE_3_8_lab.7z zoe/grid.rs",
        "a_1 b_2 c_3 zoe",
    );
    check(
        "late.zip/Lab_a_attempt_2026-10-05-14-22-10.txt \
         late.zip/Lab_b_attempt_2026-10-05-14-22-10_grid.rs zoe/grid.rs",
        "Lab_a Lab_b zoe",
    );
    check(
        "all.zip/export/submission_metadata.yml all.zip/export/submission_7/grid.rs zoe/grid.rs",
        "submission_7 zoe",
    );
}

#[test]
fn a_download_may_lie_deeper_or_have_a_name_like_canvass() {
    check(
        "monday/late.zip/late/A_1@file/grid.rs tuesday/B_2@file/grid.rs",
        "A_1@file B_2@file",
    );
    check(
        "CS_101_2026_all.zip/a_1_5_grid.rs CS_101_2026_all.zip/b_2_6_grid.rs",
        "a_1 b_2",
    );
}

#[test]
fn a_students_own_names_make_no_download() {
    for own in [
        "ann/ann_1_5_grid.rs ann/ann_1_6_main.rs",
        "ann/grid.rs ann/shot_1_2_a.png ann/shot_2_2_a.png",
        "ann/lab_05_10_2026.zip/grid.rs ann/lab_07_10_2026.zip/grid.rs",
        "ann/submission_1/grid.rs ann/submission_2/grid.rs",
        "ann/grid.rs ann/old/grid.rs ann/older/grid.rs",
    ] {
        check(&format!("{own} bob/grid.rs"), "ann bob");
    }
}

#[test]
fn a_folder_with_moodles_name_is_one_student_whatever_it_holds() {
    check("A_1@file/lab/grid.rs A_1@file/copy/grid.rs", "A_1@file");
    check("A_1@file/B_2@file/grid.rs A_1@file/c_3_5_a.zip", "A_1@file");
    check("A_1@file.zip/a/grid.rs A_1@file.zip/b/grid.rs", "A_1@file");

    let own = "A_1_assignsubmission_file";
    let mut disk = Project::default();
    disk.set_text(format!("{own}/lab/grid.rs"), NEW_GRID.to_owned());
    disk.set_text(format!("{own}/lab - Copy/grid.rs"), OLD_GRID.to_owned());
    assert_eq!(names(&find(&disk, own).rows), [own]);
}

#[test]
fn all_of_one_moodle_name_and_number_are_one_row() {
    check(
        "A_1@comments_/a A_1@file_/grid.rs A_1@onlinetext_/a A_2@onlinetext_/a",
        "A_1@file_ A_2@onlinetext_",
    );
    check(
        "A_1@file_grid.rs A_1@onlinetext_onlinetext.html B_2@onlinetext_onlinetext.html",
        "A_1 B_2",
    );
    check(
        "all/A_1@file_grid.rs all/B_2@file_grid.rs late/A_1@file/main.rs",
        "A_1@file B_2",
    );
}

#[test]
fn a_dot_for_a_first_name_hides_nobody() {
    for (path, row) in [
        (
            ". S_2_assignsubmission_file/grid.rs",
            ". S_2_assignsubmission_file",
        ),
        (". S_2_assignsubmission_file_grid.rs", ". S_2"),
    ] {
        let found = find_among(&[path, "._A_1_assignsubmission_file"]);
        assert_eq!(names(&found.rows), [row]);
    }
}

#[test]
fn names_are_not_canvass_if_most_rows_would_hold_several_grids() {
    check(
        "lab_3_21_ann.zip/grid.rs lab_3_22_bob/grid.rs lab_3_23_cy.7z marks_2026_12_final.csv",
        "lab_3_21_ann lab_3_22_bob lab_3_23_cy",
    );
    check(
        "a_1_5_x.zip/grid.rs a_1_6_y.zip/grid.rs b_2_7_grid.rs",
        "a_1 b_2",
    );
    // To part these would not part any two versions.
    check(
        "a_1_5_grid.rs a_1_6_lab.zip/grid.rs b_2_7_lab.zip/grid.rs b_2_7_lab.zip/old/grid.rs",
        "a_1 b_2",
    );
}

#[test]
fn folders_alone_are_not_canvass_but_a_download_with_no_answer_is() {
    check(
        "li_2026_1_a/grid.rs li_2026_2_b/grid.rs wu_2026_3_c/grid.rs marks_2026_12_final.csv",
        "li_2026_1_a li_2026_2_b wu_2026_3_c",
    );
    check("a_1_5_lab.pdf b_2_6_grid.txt", "a_1 b_2");
}

#[test]
fn loose_work_is_one_student_unless_two_others_hold_the_lab() {
    for loose in ["grid.rs", "Cargo.toml src/main.rs"] {
        for (others, rows) in [
            ("lab.zip/grid.rs notes/a.pdf", "class"),
            ("ann/grid.rs bob/grid.rs cy/a.pdf", "ann bob class cy"),
            ("ann/grid.rs bob.7z", "ann bob class"),
            ("a_1_5_grid.rs b_2_6_grid.rs", "a_1 b_2 class"),
            ("all.zip/ann/grid.rs all.zip/bob/grid.rs", "ann bob class"),
            ("A_1@file/a.pdf", "A_1@file class"),
        ] {
            check(&format!("{loose} {others}"), rows);
        }
    }
    check(
        "all/src/grid.rs all/ann/grid.rs all/bob/grid.rs",
        "all ann bob",
    );
}

#[test]
fn loose_work_has_all_beside_it_only_if_it_is_alone() {
    let loose = ("grid.rs", NEW_GRID);
    let older = ("lab.zip/grid.rs", OLD_GRID);
    let (_, alone) = find_in(&[loose, older]).rows.remove(0);
    assert!(matches!(alone.grid.answer, Err(NoAnswer::Several { .. })));

    let (_, in_a_class) = find_in(&[loose, older, ("zoe/grid.rs", OLD_GRID)])
        .rows
        .remove(0);
    assert_eq!(in_a_class.grid.answer.expect("an answer").text, NEW_GRID);
}

/// Only Linux takes such names.
#[cfg(target_os = "linux")]
#[test]
fn two_names_in_an_old_code_page_stay_two_rows() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let mut disk = Project::default();
    for path in [b"class/\xc0\xed\xff/grid.rs", b"class/\xc5\xe2\xe0/grid.rs"] {
        disk.set_text(OsStr::from_bytes(path), NEW_GRID.to_owned());
    }
    assert_eq!(find(&disk, "class").rows.len(), 2);
}
