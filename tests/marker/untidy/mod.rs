//! Crosses some hand-ins with each kind of clutter and each layout in the guide. Finding only
//! reads, so nothing is built.

mod hand_in;
mod layout;

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs, process};

use crate::find::{Class, NoAnswer, Work};
use crate::ours::Ours;
use crate::run::Trial;
use crate::teacher::project::{GRID, MAIN, Project};
use crate::write::notes;
use hand_in::{CLUTTER, HOMES, HandIn, PROGRESS, Text, made_up_project};
use layout::{LAYOUTS, Layout};

/// What the marker finds in a folder.
struct Found {
    rows: Vec<(String, Work)>,
    /// The rows' names, their notes and the names on standard error.
    said: String,
}

fn find(disk: &Project, folder: &str) -> Found {
    static RUNS: AtomicUsize = AtomicUsize::new(0);
    let run = RUNS.fetch_add(1, Ordering::Relaxed);
    let top = env::temp_dir().join(format!("untidy-{}-{run}", process::id()));
    disk.write_to(&top).expect("new files");

    let ours = Ours::of(made_up_project());
    let class = Class::in_folder(&top.join(folder), &ours).expect("a class");
    let mut rows = Vec::new();
    let mut said = class.left_out;
    for (name, places) in class.students {
        let name = name.to_string_lossy().into_owned();
        let work = Work::at(&places, &ours);
        said.push(name.clone());
        said.extend(notes::on_the_file(GRID, &work.grid, &Trial::NoAnswer));
        said.extend(notes::on_the_file(MAIN, &work.main, &Trial::NoAnswer));
        said.extend(notes::on_the_other_files(&work));
        rows.push((name, work));
    }
    fs::remove_dir_all(&top).expect("its own folder");
    let said = said.join("\n");
    Found { rows, said }
}

#[test]
fn clutter_changes_no_answer_and_every_student_has_a_row() {
    for written in PROGRESS {
        for home in HOMES {
            for clutter in CLUTTER {
                for layout in LAYOUTS {
                    let sam = HandIn {
                        written,
                        home,
                        clutter,
                    };
                    check_class(&sam, layout);
                }
            }
        }
    }
}

/// Sam's classmate, Bob, is tidy and has not begun.
fn check_class(sam: &HandIn, layout: Layout) {
    let is_alone = matches!(layout, Layout::ClassOfOne | Layout::OneStudent);
    let mut disk = Project::default();
    layout.add("sam", sam, &mut disk);
    if !is_alone {
        let bob = HandIn {
            written: &[],
            home: sam.home,
            clutter: &[],
        };
        layout.add("bob", &bob, &mut disk);
    }

    let Found { rows, said } = find(&disk, layout.folder_to_mark());
    let case = format!("{sam:?} in {layout:?} gives:\n{said}");
    match &rows[..] {
        [(bob, _), (name, work)] if !is_alone => {
            assert!(bob.contains("bob") && name.contains("sam"), "{case}");
            check_work(sam, work, &said, &case);
        }
        [(name, work)] if is_alone && name == "sam" => check_work(sam, work, &said, &case),
        _ => {
            // The guide's limit: one student's versions, in folders, can look like a class.
            assert!(is_alone && has_a_version_in_a_folder(sam), "{case}");
            let top = sam.home.split_once('/').map_or(GRID, |(top, _)| top);
            assert!(said.lines().any(|line| line == top), "{case}");
        }
    }
}

fn has_a_version_in_a_folder(hand_in: &HandIn) -> bool {
    hand_in.clutter.iter().any(|(path, text)| {
        let is_a_version = matches!(text, Text::CopyOf(_) | Text::DraftOf(_) | Text::Starters(_));
        is_a_version && path.contains('/') && !path.starts_with("HOME/")
    })
}

fn check_work(hand_in: &HandIn, work: &Work, said: &str, case: &str) {
    for (file, answer) in [(GRID, &work.grid), (MAIN, &work.main)] {
        if !hand_in.written.contains(&file) {
            assert!(matches!(answer, Err(NoAnswer::Untouched { .. })), "{case}");
            continue;
        }
        let mut is_a_guess = false;
        for draft in names_of(Text::DraftOf(file), hand_in) {
            assert!(said.contains(&draft), "{case}");
            is_a_guess |= draft == file || !hand_in.home.ends_with("src/");
        }
        if is_a_guess {
            assert!(matches!(answer, Err(NoAnswer::Several { .. })), "{case}");
        } else {
            let taken = &answer.as_ref().expect(case).text;
            assert_eq!(taken.replace('\r', ""), hand_in.text(file), "{case}");
        }
    }
    let archives = names_of(Text::Packed, hand_in);
    assert_eq!(work.archives.len(), archives.len(), "{case}");
    assert!(archives.iter().all(|it| said.contains(it)), "{case}");
}

/// The names, without their folders, of the clutter that has this text.
fn names_of(wanted: Text, hand_in: &HandIn) -> Vec<String> {
    let mut names = Vec::new();
    for (path, text) in hand_in.clutter {
        if *text == wanted {
            let name = Path::new(path).file_name().expect("a name");
            names.push(name.to_string_lossy().into_owned());
        }
    }
    names
}

/// Each file's text is its own path, so no two are copies, and none defines anything.
fn find_among(paths: &[&str]) -> Found {
    let mut disk = Project::default();
    for path in paths {
        disk.set_text(Path::new("class").join(path), path.to_string());
    }
    find(&disk, "class")
}

#[test]
fn whatever_may_be_somebodys_work_is_named() {
    for (paths, name) in [
        // One zip of a download has been unpacked in place.
        (&["bob_1_5_lab.zip", "grid.rs", "main.rs"][..], "bob_1_5"),
        (&["bob_1_5_lab.zip", "Cargo.toml", "src/a.rs"], "bob_1_5"),
        (
            &["all/bob/a.pdf", "all/sam/grid.rs", "all/sam/main.rs"],
            "bob",
        ),
        (&["bob.zip", "sam/grid.rs"], "bob.zip"),
        (&["sam/grid.txt"], "grid.txt"),
    ] {
        let said = find_among(paths).said;
        assert!(said.contains(name), "{paths:?} gives:\n{said}");
    }
}

#[test]
fn an_upload_with_no_answer_still_has_a_row() {
    let found = find_among(&[
        "Lab_bob_attempt_2026-10-05-14-22-10.txt",
        "roe_1008_508_lab.zip",
        "sam_1001_501_grid.rs",
    ]);
    let names: Vec<String> = found.rows.into_iter().map(|(name, _)| name).collect();
    assert_eq!(names, ["Lab_bob", "roe_1008", "sam_1001"]);
}

#[test]
fn a_main_rs_with_no_judge_counts_beside_a_grid_rs_or_alone() {
    for (paths, expected) in [
        (&["grid.rs", "main.rs", "a/main.rs"][..], Some("main.rs")),
        (&["sam/Main.rs"], Some("sam/Main.rs")),
        (&["sam/a/main.rs", "sam/b/main.rs"], None),
        (&["grid.rs", "main-1.rs"], None),
    ] {
        let (_, work) = find_among(paths).rows.remove(0);
        let taken = work.main.ok().map(|answer| answer.text);
        assert_eq!(taken.as_deref(), expected, "{paths:?}");
    }
}
