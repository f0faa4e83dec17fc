//! Writes zips as other programs do, and unpacks them. `.ci/archives` tries those programs' own.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs, io, process};

use zip::unstable::write::FileOptionsExt;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::fault::Fault;
use crate::{exit_code, unzip};

/// Where things stand in an entry's header in the list.
const MAKER: usize = 5;
const HIGH_FLAGS: usize = 9;
const METHOD: usize = 10;
const SIZE: usize = 24;

/// The text of each file, by its path. An empty folder has a slash at its end, and no text.
type Unpacked = BTreeMap<String, String>;

fn stored() -> SimpleFileOptions {
    SimpleFileOptions::default().compression_method(CompressionMethod::Stored)
}

fn zip_with(options: SimpleFileOptions, files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(path, options).expect("a new path");
        zip.write_all(bytes).expect("room");
    }
    zip.finish().expect("a zip").into_inner()
}

/// Each file's text is its place among the paths, from 0.
fn zip_of(paths: &[&str]) -> Vec<u8> {
    let texts: Vec<String> = (0..paths.len()).map(|it| it.to_string()).collect();
    let mut files = Vec::new();
    for (path, text) in paths.iter().zip(&texts) {
        files.push((*path, text.as_bytes()));
    }
    zip_with(stored(), &files)
}

/// Writes the bytes this far after each place where the sign stands.
fn patched(mut zip: Vec<u8>, sign: &[u8], distance: usize, bytes: &[u8]) -> Vec<u8> {
    let before = zip.clone();
    for place in 0..zip.len() {
        if before[place..].starts_with(sign) {
            zip[place + distance..][..bytes.len()].copy_from_slice(bytes);
        }
    }
    assert_ne!(zip, before);
    zip
}

fn with_each_header(zip: Vec<u8>, field: usize, bytes: &[u8]) -> Vec<u8> {
    patched(zip, b"PK\x01\x02", field, bytes)
}

fn unpack(zip: &[u8]) -> Result<Unpacked, Fault> {
    static RUNS: AtomicUsize = AtomicUsize::new(0);
    let run = RUNS.fetch_add(1, Ordering::Relaxed);
    let top = env::temp_dir().join(format!("unzip-{}-{run}", process::id()));
    let folder = top.join("out");
    fs::create_dir_all(&folder).expect("a new folder");
    fs::write(top.join("zip"), zip).expect("a new file");

    let result = unzip(&top.join("zip"), &folder);
    let mut unpacked = Unpacked::new();
    read_into(&mut unpacked, &folder, "");
    assert_eq!(fs::read_dir(&top).expect("a folder").count(), 2);
    fs::remove_dir_all(&top).expect("its own folder");
    result.map(|()| unpacked)
}

fn read_into(unpacked: &mut Unpacked, folder: &Path, prefix: &str) {
    let entries: Vec<_> = fs::read_dir(folder).expect("a folder").flatten().collect();
    if entries.is_empty() {
        unpacked.insert(prefix.to_owned(), String::new());
    }
    for entry in entries {
        let path = format!("{prefix}{}", entry.file_name().to_string_lossy());
        assert!(!entry.path().is_symlink(), "{path}");
        if entry.path().is_dir() {
            read_into(unpacked, &entry.path(), &format!("{path}/"));
        } else {
            let bytes = fs::read(entry.path()).expect("a file");
            unpacked.insert(path, String::from_utf8_lossy(&bytes).into_owned());
        }
    }
}

fn paths_from(zip: &[u8]) -> Vec<String> {
    unpack(zip).expect("an open zip").into_keys().collect()
}

fn refusal_of(zip: &[u8]) -> String {
    unpack(zip).expect_err("a closed zip").to_string()
}

#[test]
fn a_name_is_the_same_from_moodle_and_from_a_mac() {
    let path = "José Muñoz_1001_assignsubmission_file/王.rs";
    // Moodle sets the flag for UTF-8, but does not say "made on Unix". A Mac sets no flag.
    let moodle = with_each_header(zip_of(&[path]), MAKER, &[6]);
    let mac = with_each_header(zip_of(&[path]), HIGH_FLAGS, &[0]);
    assert_eq!(paths_from(&moodle), [path]);
    assert_eq!(paths_from(&mac), [path]);
}

#[test]
fn a_name_that_is_not_utf_8_comes_out_too() {
    let zip = patched(zip_of(&["Zoe.rs"]), b"Zoe", 2, b"\x89");
    assert_eq!(paths_from(&zip), ["Zoë.rs"]);
}

#[test]
fn each_path_comes_out_inside_the_folder_and_replaces_nothing() {
    for (paths, expected) in [
        (&["/", "/ann/grid.rs"][..], &["ann/grid.rs"][..]),
        (&[r"lab\final\", r"lab\final\a"], &["lab/final/a"]),
        (&["../a", r"..\..\b", "./c/../d"], &["a", "b", "c/d"]),
        (&["grid.rs", "../grid.rs"], &["grid (2).rs", "grid.rs"]),
        (&["a", "a/b", "a/c"], &["a", "a (2)/b", "a (2)/c"]),
        (&["a/b", "a"], &["a (2)", "a/b"]),
    ] {
        assert_eq!(paths_from(&zip_of(paths)), expected);
    }
}

#[test]
fn every_file_comes_out_whatever_the_disk_thinks_of_its_name() {
    let long = "字".repeat(300);
    let deep = format!("{}/", "a".repeat(100)).repeat(100);
    let paths = [
        "why?.txt",
        "aux.txt",
        "C:a",
        "nul\0",
        "end.",
        "end",
        "grid.rs",
        "Grid.rs",
        &format!("{long}1{long}.rs"),
        &format!("{long}2{long}.rs"),
        &format!("{deep}{long}"),
    ];
    let unpacked = unpack(&zip_of(&paths)).expect("an open zip");
    for (number, path) in paths.iter().enumerate() {
        let found = unpacked.iter().find(|it| *it.1 == number.to_string());
        let (name, _) = found.expect(path);
        assert_eq!(name.ends_with(".rs"), path.ends_with(".rs"));
    }
}

#[test]
fn two_folders_stay_two_and_each_keeps_its_files() {
    let long = "a".repeat(300);
    let alike = [1, 2].map(|number| format!("{long}{number}{long}"));
    for [one, other] in [["ann", "Ann"], ["who?", "who*"], [&alike[0], &alike[1]]] {
        let paths = [
            &format!("{one}/a"),
            &format!("{other}/b"),
            &format!("{one}/c"),
        ];
        let mut folders = BTreeMap::new();
        for path in paths_from(&zip_of(&paths.map(String::as_str))) {
            let (folder, file) = path.split_once('/').expect("a folder");
            folders.insert(file.to_owned(), folder.to_owned());
        }
        assert_ne!(folders["a"], folders["b"]);
        assert_eq!(folders["a"], folders["c"]);
    }
}

#[test]
fn target_and_git_stay_out_but_the_folder_that_held_them_is_made() {
    let zip = zip_of(&["ann/Target/debug/a", r"bob\.git\HEAD", "cy/my target/a"]);
    assert_eq!(paths_from(&zip), ["ann/", "bob/", "cy/my target/a"]);
}

#[test]
fn a_link_comes_out_as_an_empty_file() {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.add_symlink("out", "..", stored()).expect("a link");
    zip.start_file("out/a", stored()).expect("a new path");
    let unpacked = unpack(&zip.finish().expect("a zip").into_inner()).expect("an open zip");
    assert_eq!(Vec::from_iter(unpacked.keys()), ["out", "out (2)/a"]);
    assert_eq!(unpacked["out"], "");
}

#[test]
fn a_packed_file_comes_out_as_it_went_in() {
    let text = "fn check_row() {}\n".repeat(1000);
    for method in [CompressionMethod::Deflated, CompressionMethod::Bzip2] {
        let options = stored().compression_method(method);
        let zip = zip_with(options, &[("a", text.as_bytes())]);
        assert_eq!(unpack(&zip).expect("an open zip")["a"], text);
    }
}

#[test]
fn only_a_students_own_file_may_not_stand_twice() {
    let twice = |path: &str| {
        let zip = zip_of(&[&format!("one/{path}"), &format!("two/{path}"), "last"]);
        patched(zip, b"two/", 0, b"one/")
    };
    assert_eq!(refusal_of(&twice("grid.rs")), "it holds one/grid.rs twice");
    for path in ["src/", ".DS_Store", "target/a"] {
        assert!(unpack(&twice(path)).is_ok(), "{path}");
    }
}

#[test]
fn a_zip_that_is_cut_anywhere_never_opens_as_one_inside_it() {
    let backup = zip_of(&["old/grid.rs"]);
    let whole = zip_with(stored(), &[("grid.rs", b"new"), ("backup.zip", &backup)]);
    for notice in [String::new(), "Warning: a server's notice\n".repeat(9)] {
        let zip = [notice.as_bytes(), &whole].concat();
        assert_eq!(paths_from(&zip), ["backup.zip", "grid.rs"]);
        for length in 0..zip.len() {
            let refusal = refusal_of(&zip[..length]);
            assert!(refusal.starts_with("it is cut short"), "{refusal}");
        }
    }
}

#[test]
fn a_wrong_sum_a_wrong_size_or_a_wrong_count_is_damage() {
    let zip = || zip_with(stored(), &[("a", b"right"), ("b", b"right")]);
    for damaged in [
        patched(zip(), b"right", 0, b"wrong"),
        with_each_header(zip(), SIZE, &[4]),
        with_each_header(zip(), SIZE, &[6]),
        patched(zip(), b"PK\x05\x06", 8, &[1, 0, 1, 0]),
    ] {
        assert!(matches!(unpack(&damaged), Err(Fault::Damaged(_))));
    }
}

#[test]
fn a_lock_and_an_unknown_method_are_not_damage() {
    let locked = stored().with_deprecated_encryption(b"secret");
    let locked = zip_with(locked.expect("a password"), &[("a", b"a")]);
    assert!(matches!(unpack(&locked), Err(Fault::Locked)));
    let lzma = with_each_header(zip_of(&["a"]), METHOD, &[14]);
    assert!(matches!(unpack(&lzma), Err(Fault::Unsupported(_))));
}

#[test]
fn over_20_gb_is_refused_by_the_list_alone_and_target_does_not_count() {
    let four_gigabytes_each = |paths| {
        let size: u32 = 4_000_000_000;
        unpack(&with_each_header(zip_of(paths), SIZE, &size.to_le_bytes()))
    };
    let over = four_gigabytes_each(&["a", "b", "c", "d", "e", "f"]);
    assert!(matches!(over, Err(Fault::TooLarge)));
    // This one gets as far as its first file, which is not what it says.
    let at_the_limit = four_gigabytes_each(&["a", "b", "c", "d", "e", "target/f"]);
    assert!(matches!(at_the_limit, Err(Fault::Damaged(_))));
}

#[test]
fn an_error_of_the_system_is_not_damage() {
    let full_disk = Fault::from(io::Error::from_raw_os_error(28));
    assert_eq!(full_disk.exit_code(), exit_code::DISK);
}
