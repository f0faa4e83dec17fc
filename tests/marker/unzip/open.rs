//! Opens a zip, and refuses it if its list of entries shows that it cannot come out whole.

use std::collections::HashSet;
use std::fs::File;
use std::io::{BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use zip::ZipArchive;
use zip::read::{ArchiveOffset, Config};

use crate::fault::{Fault, MOST_GIGABYTES};
use crate::litter::{is_kept, is_litter};
use crate::paths::{SLASHES, parts_of, path_of};

pub type Zip = ZipArchive<BufReader<File>>;

/// What an entry begins with, and what its header in the list begins with.
const SIGN_OF_AN_ENTRY: &[u8] = b"PK\x03\x04";
const SIGN_OF_A_HEADER: &[u8] = b"PK\x01\x02";

/// How far into the file the first entry is looked for.
const LONGEST_NOTICE: u64 = 1_000_000;

pub fn open(path: &Path) -> Result<Zip, Fault> {
    let mut zip = open_the_outer_zip(path)?;
    let mut headers_kept = HashSet::new();
    let mut bytes: u64 = 0;
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index)?;
        headers_kept.insert(entry.central_header_start());
        if parts_of(path_of(&entry)).into_iter().all(is_kept) {
            if entry.encrypted() {
                return Err(Fault::Locked);
            }
            bytes = bytes.saturating_add(entry.size());
        }
    }
    if bytes > MOST_GIGABYTES * 1_000_000_000 {
        return Err(Fault::TooLarge);
    }
    check_the_other_headers(path, &zip, &headers_kept)?;
    Ok(zip)
}

/// The crate searches from the end of the file, so it may find a zip that lies inside this one.
fn open_the_outer_zip(path: &Path) -> Result<Zip, Fault> {
    let reader = || File::open(path).map(BufReader::new);
    // A server may have put a notice in front.
    let mut front = Vec::new();
    reader()?.take(LONGEST_NOTICE).read_to_end(&mut front)?;
    let first_entry = front.windows(4).position(|it| it == SIGN_OF_AN_ENTRY);
    let start = first_entry.unwrap_or(0) as u64;
    if start > 0 {
        let archive_offset = ArchiveOffset::Known(start);
        if let Ok(zip) = ZipArchive::with_config(Config { archive_offset }, reader()?) {
            return Ok(zip);
        }
    }

    let zip = ZipArchive::new(reader()?)?;
    if zip.offset() > start {
        return Err(Fault::damaged("its end is missing"));
    }
    Ok(zip)
}

/// Of two entries with one path, the crate keeps the last and says nothing. So this goes through
/// the list itself. `kept` has the place of each header that the crate has kept.
fn check_the_other_headers(path: &Path, zip: &Zip, kept: &HashSet<u64>) -> Result<(), Fault> {
    let mut list = BufReader::new(File::open(path)?);
    let mut place = list.seek(SeekFrom::Start(zip.central_directory_start()))?;
    let mut header = [0; 46];
    while list.read_exact(&mut header).is_ok() && header.starts_with(SIGN_OF_A_HEADER) {
        // A name, extra fields and a comment follow, and these are their lengths.
        let length_at = |at: usize| u16::from_le_bytes([header[at], header[at + 1]]);
        let mut name = vec![0; length_at(28).into()];
        list.read_exact(&mut name)?;
        list.seek_relative(i64::from(length_at(30)) + i64::from(length_at(32)))?;

        let name = String::from_utf8_lossy(&name);
        if !kept.contains(&place) && may_be_work(&name) {
            let is_past_the_last = kept.iter().all(|&it| it < place);
            return Err(if is_past_the_last {
                Fault::damaged("it has more entries than it says")
            } else {
                Fault::Twice(name.into_owned())
            });
        }
        place = list.stream_position()?;
    }
    Ok(())
}

/// A folder or a `.DS_Store` that stands twice does no harm.
fn may_be_work(path: &str) -> bool {
    !path.ends_with(SLASHES) && !parts_of(path).into_iter().any(is_litter)
}
