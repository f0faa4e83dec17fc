//! Runs the system's `tar` in a scratch folder, and reads what it says. It gets all but zips.
//!
//! As it is called here, it writes nothing outside [`CONTENTS`], by `..` or through a link.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::LazyLock;

use super::archive::CONTENTS;
use super::closed::Closed;
use super::names::has_ending;
use super::tidy::tidy;
use crate::deadline::Deadline;
use crate::litter::NOT_KEPT;
use crate::teacher::scratch::Scratch;

/// The copy of the archive. Its name is plain, since GNU tar takes `C:` for a host.
const PACKED: &str = "archive";

/// The files that take the program's two streams. A list can be too long to hold in memory.
const OUTPUT: &str = "output";
const ERRORS: &str = "errors";

/// Messages must be in English, and names in UTF-8, or bsdtar skips a file with an accent.
const LOCALE: &str = if cfg!(target_os = "macos") {
    "en_US.UTF-8"
} else {
    "C.UTF-8"
};

const SIGNS_OF_A_LOCK: [&str; 2] = ["Incorrect passphrase", "is encrypted"];
const SIGNS_OF_A_FULL_DISK: [&str; 5] = [
    "No space left",
    "quota exceeded",
    "Cannot write",
    "Wrote only",
    "Write failed",
];

/// How GNU tar's list ends if it has come to the end of a whole archive.
const END_OF_A_TAR: &str = "** Block of NULs **";

/// Each is looked for once.
static TAR: LazyLock<Option<Tar>> = LazyLock::new(|| Tar::named("tar"));
static BSDTAR: LazyLock<Option<Tar>> = LazyLock::new(|| Tar::named("bsdtar"));

#[derive(Clone, Copy)]
pub struct Tar {
    name: &'static str,
    /// The `tar` of Windows and macOS is bsdtar. Any other is taken for GNU's.
    is_bsdtar: bool,
}

impl Tar {
    fn named(name: &'static str) -> Option<Self> {
        let version = Command::new(name).arg("--version").output().ok()?;
        let is_bsdtar = version.stdout.starts_with(b"bsdtar");
        Some(Self { name, is_bsdtar })
    }

    pub fn for_archive(archive: &Path) -> Result<Self, Closed> {
        if has_ending(archive, &["7z", "rar"]) {
            let bsdtar = BSDTAR.or(*TAR).filter(|it| it.is_bsdtar);
            bsdtar.ok_or(Closed::NoProgram("bsdtar"))
        } else if has_ending(archive, &["tar"]) {
            // Only GNU's list shows that a plain tar is cut short between two files.
            TAR.or(*BSDTAR).ok_or(Closed::NoProgram("tar"))
        } else {
            BSDTAR.or(*TAR).ok_or(Closed::NoProgram("tar"))
        }
    }

    /// Fills [`CONTENTS`] in the scratch folder.
    pub fn unpack(
        self,
        archive: &Path,
        scratch: &Scratch,
        deadline: Deadline,
    ) -> Result<(), Closed> {
        // Not `fs::copy`, which would make the copy of a read-only file hard to remove.
        io::copy(
            &mut File::open(archive)?,
            &mut File::create(scratch.join(PACKED))?,
        )?;
        let extracted = self.extract(scratch, deadline);
        // After a failure too, or what came out could not be removed.
        let tidied = tidy(&scratch.join(CONTENTS));
        extracted?;
        Ok(tidied?)
    }

    fn extract(self, scratch: &Scratch, deadline: Deadline) -> Result<(), Closed> {
        let child = self
            .command()
            .current_dir(scratch)
            .stdin(Stdio::null())
            .stdout(File::create(scratch.join(OUTPUT))?)
            .stderr(File::create(scratch.join(ERRORS))?)
            .spawn()?;
        let status = deadline.wait_or_stop(child)?.ok_or(Closed::OutOfTime)?;
        if !status.success() {
            return Err(cause_in(&scratch.join(ERRORS), status)?);
        }
        if !self.is_bsdtar {
            let last_line = lines_of(&scratch.join(OUTPUT))?.last().transpose()?;
            if !last_line.is_some_and(|line| line.ends_with(END_OF_A_TAR)) {
                return Err(Closed::ByTar("its end is missing".to_owned()));
            }
        }
        Ok(())
    }

    fn command(self) -> Command {
        let mut command = Command::new(self.name);
        command.args(["-x", "-f", PACKED, "-C", CONTENTS]);
        command.args(["--no-same-owner", "--no-same-permissions"]);
        if self.is_bsdtar {
            // With some password to try, it does not ask the terminal for one.
            command.args(["--passphrase", "none"]);
        } else {
            command.args(["--verbose", "--block-number"]);
            // Or a folder may be made read-only before all its files are in it.
            command.arg("--delay-directory-restore");
        }
        // It is quicker to leave these out than to remove them.
        for folder in NOT_KEPT {
            command.args(["--exclude", folder]);
        }
        // The grader's own settings must not reach it.
        command.env_remove("TAR_OPTIONS").env_remove("LANGUAGE");
        command.env("LC_ALL", LOCALE);
        command
    }
}

/// Why it failed, by the log of its errors.
fn cause_in(errors: &Path, status: ExitStatus) -> io::Result<Closed> {
    let mut first_error = None;
    for line in lines_of(errors)? {
        let line = line?;
        if SIGNS_OF_A_LOCK.iter().any(|sign| line.contains(sign)) {
            return Ok(Closed::Locked);
        }
        if SIGNS_OF_A_FULL_DISK.iter().any(|sign| line.contains(sign)) {
            return Ok(Closed::Disk(line));
        }
        // This warning may come ahead of an error.
        if first_error.is_none() && !line.is_empty() && !line.contains("Removing leading") {
            first_error = Some(line);
        }
    }
    Ok(match first_error {
        Some(line) => Closed::ByTar(line),
        // A full disk has no room for the log either.
        None => Closed::Disk(format!("tar gave no reason, only {status}")),
    })
}

/// One at a time. A file's name need not be UTF-8.
fn lines_of(log: &Path) -> io::Result<impl Iterator<Item = io::Result<String>> + use<>> {
    let lines = BufReader::new(File::open(log)?).split(b'\n');
    Ok(lines.map(|line| Ok(String::from_utf8_lossy(&line?).trim_end().to_owned())))
}
