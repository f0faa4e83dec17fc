//! Runs the system's `tar` or `unzip` in a scratch folder, and reads what it says.
//!
//! As they are called here, none of them writes outside [`CONTENTS`], by `..` or through a link.

use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use super::closed::Closed;
use super::names::{NOT_KEPT, has_ending, is_counted};
use crate::deadline::Deadline;

/// The copy of the archive. Its name is plain, since `unzip` takes `lab[1].zip` for a pattern, and
/// GNU tar takes `C:` for a host.
pub const PACKED: &str = "archive";
/// The folder that it is unpacked into.
pub const CONTENTS: &str = "contents";

/// The files that take a program's two streams. A list can be too long to hold in memory.
const OUTPUT: &str = "output";
const ERRORS: &str = "errors";

/// Through these, the grader's own options would reach the programs.
const SETTINGS: [&str; 6] = [
    "LANGUAGE",
    "TAR_OPTIONS",
    "UNZIP",
    "UNZIPOPT",
    "ZIPINFO",
    "ZIPINFOOPT",
];

/// Messages must be in English, and names in UTF-8, or bsdtar skips a file with an accent.
const LOCALE: &str = if cfg!(target_os = "macos") {
    "en_US.UTF-8"
} else {
    "C.UTF-8"
};

/// What the programs say of a locked file. The last two are how `unzip` meets AES.
const SIGNS_OF_A_LOCK: [&str; 5] = [
    "incorrect password",
    "Incorrect passphrase",
    "is encrypted",
    "need PK compat. v5.1",
    "compression method 99",
];

/// How GNU tar's list ends if it has come to the end of a whole archive.
const END_OF_A_TAR: &str = "** Block of NULs **";

/// Asked once, at the first archive.
static TAR_IS_BSDTAR: LazyLock<bool> = LazyLock::new(|| {
    let version = Command::new("tar").arg("--version").output();
    version.is_ok_and(|it| it.stdout.starts_with(b"bsdtar"))
});

#[derive(Clone, Copy, PartialEq)]
pub enum Program {
    /// The `tar` of Windows and macOS, which reads zips and more.
    BsdTar,
    GnuTar,
    Unzip,
}

impl Program {
    /// If the program is missing, that shows when it is run.
    pub fn for_archive(archive: &Path) -> Result<Self, Closed> {
        // It comes before `unzip`, since Apple's garbles accents.
        if *TAR_IS_BSDTAR {
            Ok(Self::BsdTar)
        } else if has_ending(archive, &["zip"]) {
            Ok(Self::Unzip)
        } else if has_ending(archive, &["7z", "rar"]) {
            Err(Closed::NoProgram("bsdtar as tar"))
        } else {
            Ok(Self::GnuTar)
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::BsdTar | Self::GnuTar => "tar",
            Self::Unzip => "unzip",
        }
    }

    /// Unpacks [`PACKED`] into [`CONTENTS`].
    pub fn extract(self, scratch: &Path, deadline: Deadline) -> Result<(), Closed> {
        let mut command = Command::new(self.name());
        // With some password to try, neither asks the terminal for one.
        match self {
            Self::BsdTar => command.args(["-x", "--passphrase", "none"]),
            Self::GnuTar => command.args(["-x", "--verbose", "--block-number"]),
            Self::Unzip => command.args(["-n", "-P", "none"]),
        };
        // It is quicker to leave these out than to remove them.
        if self == Self::Unzip {
            command.args([PACKED, "-d", CONTENTS, "-x"]);
            for folder in NOT_KEPT {
                command.arg(format!(r"{folder}[/\\]*"));
                command.arg(format!(r"*[/\\]{folder}[/\\]*"));
            }
        } else {
            command.args(["-f", PACKED, "-C", CONTENTS]);
            command.args(["--no-same-owner", "--no-same-permissions"]);
            for folder in NOT_KEPT {
                command.args(["--exclude", folder]);
            }
        }
        self.run(&mut command, scratch, deadline)?;

        // GNU tar reports success for an archive that is cut short between two files.
        if self == Self::GnuTar {
            let last_line = lines_of(&scratch.join(OUTPUT))?.last().transpose()?;
            if !last_line.is_some_and(|line| line.ends_with(END_OF_A_TAR)) {
                return Err(self.refused("its end is missing"));
            }
        }
        Ok(())
    }

    /// How many files should come out of [`PACKED`].
    pub fn count_listed(self, scratch: &Path, deadline: Deadline) -> Result<usize, Closed> {
        let mut command = Command::new(self.name());
        match self {
            Self::BsdTar | Self::GnuTar => command.args(["-t", "-f", PACKED]),
            Self::Unzip => command.args(["-Z1", PACKED]),
        };
        self.run(&mut command, scratch, deadline)?;

        let mut count = 0;
        for path in lines_of(&scratch.join(OUTPUT))? {
            if is_counted(&path?) {
                count += 1;
            }
        }
        Ok(count)
    }

    fn run(self, command: &mut Command, scratch: &Path, deadline: Deadline) -> Result<(), Closed> {
        for setting in SETTINGS {
            command.env_remove(setting);
        }
        command
            .current_dir(scratch)
            .env("LC_ALL", LOCALE)
            .stdin(Stdio::null())
            .stdout(File::create(scratch.join(OUTPUT))?)
            .stderr(File::create(scratch.join(ERRORS))?);
        let child = command.spawn().map_err(|error| match error.kind() {
            ErrorKind::NotFound => Closed::NoProgram(self.name()),
            _ => Closed::from(error),
        })?;
        let status = deadline.wait_or_stop(child)?.ok_or(Closed::OutOfTime)?;
        if status.success() {
            return Ok(());
        }

        let mut first_error = None;
        for line in lines_of(&scratch.join(ERRORS))? {
            let line = line?;
            if SIGNS_OF_A_LOCK.iter().any(|sign| line.contains(sign)) {
                return Err(Closed::Locked);
            }
            if first_error.is_none() && is_an_error(&line) {
                first_error = Some(line);
            }
        }
        // `unzip` gives 1 for harmless things too. The count of files tells them apart.
        if self == Self::Unzip && status.code() == Some(1) {
            return Ok(());
        }
        Err(self.refused(&first_error.unwrap_or(status.to_string())))
    }

    fn refused(self, line: &str) -> Closed {
        // `unzip` goes on for several sentences, and pads its columns.
        let sentence = line.split(".  ").next().unwrap_or(line);
        let words: Vec<&str> = sentence.split_whitespace().collect();
        Closed::Refused {
            program: self.name(),
            words: words.join(" "),
        }
    }
}

/// Ahead of an error may come a warning, or the archive's name in brackets.
fn is_an_error(line: &str) -> bool {
    let is_a_warning = line.starts_with("warning") || line.contains("Removing leading");
    !line.is_empty() && !line.starts_with('[') && !is_a_warning
}

/// One at a time. A file's name need not be UTF-8.
fn lines_of(log: &Path) -> io::Result<impl Iterator<Item = io::Result<String>> + use<>> {
    let lines = BufReader::new(File::open(log)?).split(b'\n');
    Ok(lines.map(|line| Ok(String::from_utf8_lossy(&line?).trim_end().to_owned())))
}

#[cfg(test)]
mod tests {
    use std::{env, fs, process};

    use super::*;

    #[test]
    fn a_program_that_is_missing_or_out_of_time_gives_its_cause() {
        let scratch = env::temp_dir().join(format!("programs-{}", process::id()));
        fs::create_dir_all(&scratch).expect("a new folder");
        let mut missing = Command::new(scratch.join("missing"));
        let mut any = Command::new(env::current_exe().expect("a path"));
        any.arg("--list");

        let no_program = Program::Unzip.run(&mut missing, &scratch, Deadline::from_now());
        let no_time = Program::Unzip.run(&mut any, &scratch, Deadline::passed());
        // Windows cannot remove a file that a command holds open.
        drop((missing, any));
        fs::remove_dir_all(&scratch).expect("its own folder");
        assert_eq!(no_program, Err(Closed::NoProgram("unzip")));
        assert_eq!(no_time, Err(Closed::OutOfTime));
    }
}
