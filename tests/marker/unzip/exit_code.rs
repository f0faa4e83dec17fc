//! How `unzip` tells the marker why a zip stays closed. It gives its words on standard error.

/// The words are a whole reason, which can follow "cannot open lab.zip, as".
pub const REFUSED: u8 = 1;
pub const LOCKED: u8 = 3;
/// The words are the system's.
pub const DISK: u8 = 4;
