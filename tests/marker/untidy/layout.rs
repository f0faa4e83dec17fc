//! The layouts in the guide, and where each puts a student's files.

use std::path::Path;

use super::hand_in::HandIn;
use crate::teacher::project::Project;

pub const LAYOUTS: [Layout; 11] = [
    Layout::Folders("class/NAME"),
    Layout::Folders("class/NAME.zip"),
    Layout::Folders("class/assignment_7_export/NAME"),
    Layout::Folders("class/all.zip/NAME_1001_assignsubmission_file"),
    Layout::Files("NAME_1001_501_"),
    Layout::Files("NAME_1001_assignsubmission_file_"),
    Layout::Files("Lab_NAME_attempt_2026-10-05-14-22-10_"),
    Layout::Files("Lab_NAME_poging_2026-10-05-14-22-10_"),
    Layout::Files("Lab_NAME_尝试_2026-10-05-14-22-10_"),
    Layout::ClassOfOne,
    Layout::OneStudent,
];

#[derive(Clone, Copy, Debug)]
pub enum Layout {
    /// This folder for each student.
    Folders(&'static str),
    /// A download in `class`, which puts this before the name of each file.
    Files(&'static str),
    /// Sam's folder has been copied into an empty one, to be marked again.
    ClassOfOne,
    /// Sam's own folder is marked, or Sam's checkout.
    OneStudent,
}

impl Layout {
    pub fn folder_to_mark(self) -> &'static str {
        match self {
            Self::Folders(_) | Self::Files(_) | Self::ClassOfOne => "class",
            Self::OneStudent => "class/sam",
        }
    }

    pub fn add(self, student: &str, hand_in: &HandIn, disk: &mut Project) {
        for (path, text) in hand_in.files() {
            let path = match self {
                Self::Folders(folder) => Path::new(&folder.replace("NAME", student)).join(path),
                Self::ClassOfOne => Path::new("class/sam").join(path),
                Self::OneStudent => {
                    Path::new("class/sam").join(path.strip_prefix("lab").unwrap_or(&path))
                }
                Self::Files(prefix) => {
                    let prefix = format!("class/{}", prefix.replace("NAME", student));
                    if path.iter().count() == 1 {
                        format!("{prefix}{}", path.display()).into()
                    } else {
                        // A folder comes in an archive.
                        Path::new(&format!("{prefix}upload.zip")).join(path)
                    }
                }
            };
            disk.set_text(path, text);
        }
    }
}
