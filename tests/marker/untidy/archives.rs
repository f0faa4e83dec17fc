//! Whose an archive is, and when it is a doubt.

use super::{NEW_GRID, OLD_GRID, find_in, names};
use crate::find::Suspicion::Unopened;

#[test]
fn an_archive_may_stand_wherever_a_folder_may() {
    for (paths, rows) in [
        (
            &["ann.zip/grid.rs", "bob.tar.gz/grid.rs"][..],
            &["ann", "bob"][..],
        ),
        (
            &["ann.zip/grid.rs", "ann/grid.rs", "bob.7z"],
            &["ann", "bob"],
        ),
        (
            &["wang.gz/grid.rs", "wang.xz/grid.rs"],
            &["wang.gz", "wang.xz"],
        ),
        (
            &["all.zip/ann/grid.rs", "all.zip/bob/a.zip"],
            &["ann", "bob"],
        ),
        (&["all.zip/ann/grid.rs", "all/bob/grid.rs"], &["ann", "bob"]),
        (&["sam/lab/grid.rs", "sam/final.7z"], &["sam"]),
        (
            &["ann_1_5_a.zip/1/grid.rs", "ann_1_5_a.zip/2/grid.rs"],
            &["ann_1"],
        ),
        (
            &["ann_1_5_a.zip/grid.rs", "bob_2_6_a.pdf", "old/a"],
            &["ann_1", "bob_2", "old"],
        ),
        (&["ann_1_5_a.zip", "bob/grid.rs"], &["ann_1", "bob"]),
        // Canvas's names are taken or refused all together, so the third is a spare row.
        (
            &["ann_1_5_a.zip", "bob/grid.rs", "a_2026_12_b.csv"],
            &["a_2026", "ann_1", "bob"],
        ),
        // What Bob's upload holds has been put in its place.
        (
            &["ann_1_5_a.zip/grid.rs", "bob_2_6_a/grid.rs"],
            &["ann_1", "bob_2"],
        ),
    ] {
        let mut files = Vec::new();
        for &path in paths {
            files.push((path, if path.ends_with(".rs") { NEW_GRID } else { "" }));
        }
        assert_eq!(names(&find_in(&files).rows), rows, "{paths:?}");
    }
}

#[test]
fn an_earlier_unpacking_is_a_copy_or_another_version() {
    let sent = ("sam/lab.zip/src/grid.rs", NEW_GRID);
    let found = find_in(&[sent, ("sam/lab/src/grid.rs", NEW_GRID), ("bob/a", "")]);
    let (_, work) = &found.rows[1];
    assert!(work.grid.answer.is_ok());
    assert_eq!(work.suspicions(&work.grid), []);

    let found = find_in(&[sent, ("sam/lab/src/grid.rs", OLD_GRID), ("bob/a", "")]);
    let said = found.said.replace('\\', "/");
    let note = "more than one grid.rs: lab.zip/src/grid.rs and lab/src/grid.rs";
    assert!(said.contains(note), "{said}");
}

#[test]
fn an_archive_that_is_not_opened_is_a_doubt_whatever_lies_beside_it() {
    for old in ["sam/grid.rs", "sam/lab/grid.rs", "sam/lab/lab.zip/grid.rs"] {
        let found = find_in(&[("sam/lab.zip", ""), (old, OLD_GRID), ("bob/a", "")]);
        let (_, work) = &found.rows[1];
        let doubt = Unopened(vec!["lab.zip".to_owned()]);
        assert_eq!(work.suspicions(&work.grid), [doubt], "{old}");
        assert!(found.said.contains("cannot open lab.zip, as it is empty"));
    }
}

#[test]
fn a_download_that_is_not_opened_is_a_doubt_for_all_in_its_old_unpacking() {
    for [ann, bob] in [
        ["all/ann/grid.rs", "all/bob/grid.rs"],
        ["all/ann_1_5_grid.rs", "all/bob_2_6_grid.rs"],
    ] {
        let found = find_in(&[("all.zip", ""), (ann, OLD_GRID), (bob, OLD_GRID)]);
        assert_eq!(found.rows.len(), 2);
        for (_, work) in &found.rows {
            let doubt = Unopened(vec!["all.zip".to_owned()]);
            assert_eq!(work.suspicions(&work.grid), [doubt], "{ann}");
        }
    }
}

#[cfg(unix)]
#[test]
fn no_link_is_followed_but_one_that_stands_for_a_students_folder() {
    use super::{Project, find_and_remove, write};

    for (link, target, is_followed) in [
        ("class/sam", "../elsewhere", true),
        ("class/sam/lab", "../../elsewhere", false),
        ("class/sam/lab.zip", "../../elsewhere", false),
        ("class/sam.zip", "../elsewhere/grid.rs", false),
    ] {
        let mut disk = Project::default();
        disk.set_text("elsewhere/grid.rs", NEW_GRID.to_owned());
        disk.set_text("class/bob/grid.rs", OLD_GRID.to_owned());
        let top = write(&disk);
        let link = top.join(link);
        std::fs::create_dir_all(link.parent().expect("a folder")).expect("a new folder");
        std::os::unix::fs::symlink(target, &link).expect("a link");

        let found = find_and_remove(&top, "class");
        assert_eq!(names(&found.rows), ["bob", "sam"]);
        let (_, work) = &found.rows[1];
        assert_eq!(work.grid.answer.is_ok(), is_followed, "{link:?}");
        let is_an_archive = link.extension().is_some();
        assert_eq!(found.said.contains("as it is a link"), is_an_archive);
    }
}
