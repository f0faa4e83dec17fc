//! Crosses some hand-ins with each kind of clutter and each layout in the guide. Finding only
//! reads, so nothing is built.
//!
//! Nor is anything unpacked. A folder with an archive's name stands for one that is open, and an
//! empty file for one that is not. `.ci/archives` tries real ones.

mod archives;
mod hand_in;
mod layout;
mod rows;
mod versions;

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs, process};

use crate::find::{Choice, Class, NoAnswer, Work};
use crate::marking::in_view_of_versions;
use crate::ours::Ours;
use crate::run::{CompileErrors, Trial};
use crate::teacher::project::{MAIN, Project};
use crate::unpack::{is_archive, read_answers};
use crate::write::notes;
use hand_in::{CLUTTER, HELLO, HOMES, HandIn, PROGRESS, Text, made_up_project};
use layout::{LAYOUTS, Layout};

const OLD_GRID: &str = "fn check_row() { old }";
const NEW_GRID: &str = "fn check_row() { new }";

/// What the marker finds in a folder.
struct Found {
    rows: Vec<(String, Work)>,
    /// The rows' names, their notes if both files were faulty, and the names on standard error.
    said: String,
}

fn names(rows: &[(String, Work)]) -> Vec<&str> {
    rows.iter().map(|(name, _)| name.as_str()).collect()
}

/// A new folder with these files.
fn write(disk: &Project) -> PathBuf {
    static RUNS: AtomicUsize = AtomicUsize::new(0);
    let run = RUNS.fetch_add(1, Ordering::Relaxed);
    let top = env::temp_dir().join(format!("untidy-{}-{run}", process::id()));
    disk.write_to(&top).expect("new files");
    top
}

fn find(disk: &Project, folder: &str) -> Found {
    find_and_remove(&write(disk), folder)
}

fn find_and_remove(top: &Path, folder: &str) -> Found {
    let ours = Ours::of(made_up_project());
    let answers = read_answers(&top.join(folder), &top.join("run")).expect("a folder");
    assert!(!top.join("run").exists(), "a zip needs one more package");
    let class = Class::of(&answers);
    let mut rows = Vec::new();
    let mut said = class.left_out;
    for (name, places) in class.students {
        let name = name.to_string_lossy().into_owned();
        let work = Work::at(&places, &ours);
        said.push(name.clone());
        for choice in [&work.grid, &work.main] {
            said.extend(notes::on_the_file(choice, &as_if_faulty(&work, choice)));
        }
        said.extend(notes::on_the_other_files(&work));
        rows.push((name, work));
    }
    fs::remove_dir_all(top).expect("its own folder");
    let said = said.join("\n");
    Found { rows, said }
}

/// The trial of a file that does not compile.
fn as_if_faulty(work: &Work, choice: &Choice) -> Trial {
    let errors = CompileErrors::among("error[E0601]: no main").expect("an error");
    in_view_of_versions(work, choice, Trial::DoesNotCompile(errors))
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
                        swapped: None,
                    };
                    check_class(&sam, layout);
                    for swapped in sam.swaps() {
                        check_class(&swapped, layout);
                    }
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
            swapped: None,
        };
        layout.add("bob", &bob, &mut disk);
    }

    let Found { rows, said } = find(&disk, layout.folder_to_mark());
    let case = format!("{sam:?} in {layout:?} gives:\n{said}");
    let names = names(&rows);
    if is_alone {
        assert_eq!(names, rows_when_alone(sam, layout), "{case}");
    } else {
        let [first, second] = names[..] else {
            panic!("{case}")
        };
        assert!(first.contains("bob") && second.contains("sam"), "{case}");
    }
    if let Some((_, work)) = rows.iter().find(|(name, _)| name.contains("sam")) {
        check_work(sam, work, &said, &case);
    }
}

/// The guide's limit: two folders that each hold the lab look like classmates.
fn rows_when_alone(sam: &HandIn, layout: Layout) -> Vec<&'static str> {
    let mut rows = match (layout, sam.home, version_in_a_folder(sam)) {
        (Layout::ClassOfOne, "lab/src/", Some(version)) => vec![version, "lab"],
        _ => vec!["sam"],
    };
    rows.sort();
    rows
}

/// The folder's name.
fn version_in_a_folder(hand_in: &HandIn) -> Option<&'static str> {
    for &(path, text) in hand_in.clutter {
        let is_a_version = matches!(text, Text::CopyOf(_) | Text::DraftOf(_) | Text::Starters(_));
        match path.split_once('/') {
            Some((folder, _)) if is_a_version && folder != "HOME" => {
                return Some(folder.trim_end_matches(".zip"));
            }
            _ => {}
        }
    }
    None
}

fn check_work(hand_in: &HandIn, work: &Work, said: &str, case: &str) {
    let archives = names_of(Text::Packed, hand_in);
    assert_eq!(work.unopened.len(), archives.len(), "{case}");
    assert!(archives.iter().all(|it| said.contains(it)), "{case}");

    for choice in [&work.grid, &work.main] {
        let Choice { file, answer, .. } = choice;
        if !hand_in.written.contains(file) {
            assert!(matches!(answer, Err(NoAnswer::Untouched { .. })), "{case}");
            continue;
        }
        let drafts = names_of(Text::DraftOf(file), hand_in);
        let mut is_a_guess = false;
        for draft in &drafts {
            assert!(said.contains(draft), "{case}");
            is_a_guess |= draft == file || !hand_in.home.ends_with("src/");
        }
        if is_a_guess {
            assert!(matches!(answer, Err(NoAnswer::Several { .. })), "{case}");
            continue;
        }

        let tried = answer.as_ref().expect(case).text.replace('\r', "");
        let (at_home, _) = hand_in.at_home_and_away(file);
        assert_eq!(tried, at_home, "{case}");
        let is_in_doubt = !work.suspicions(choice).is_empty();
        assert!(tried == hand_in.text(file) || is_in_doubt, "{case}");

        // No other clutter may cost a faulty answer its marks.
        let has_a_namesake = hand_in.clutter.contains(&HELLO) && *file == MAIN;
        let has_a_cause = has_a_namesake || !drafts.is_empty() || !archives.is_empty();
        assert_eq!(is_in_doubt, has_a_cause, "{case}");
    }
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

/// Each file is a path in `class`, with its text.
fn find_in(files: &[(&str, &str)]) -> Found {
    let mut disk = Project::default();
    for (path, text) in files {
        disk.set_text(Path::new("class").join(path), text.to_string());
    }
    find(&disk, "class")
}

/// Each file's text is its own path, so no two are copies, and none defines anything. An archive is
/// empty, and so stays closed.
fn find_among(paths: &[&str]) -> Found {
    let mut files = Vec::new();
    for &path in paths {
        let is_closed = is_archive(Path::new(path));
        files.push((path, if is_closed { "" } else { path }));
    }
    find_in(&files)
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
    assert_eq!(names(&found.rows), ["Lab_bob", "roe_1008", "sam_1001"]);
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
        let taken = work.main.answer.ok().map(|answer| answer.text);
        assert_eq!(taken.as_deref(), expected, "{paths:?}");
    }
}
