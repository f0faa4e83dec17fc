//! From bytes to bounded lines of text, however they were saved.

use std::mem;

use crate::app::failure::Failure;

/// The most bytes in a line as it was stored, without its line end or a byte order mark.
const LIMIT: usize = 4096;

/// Gathers bytes into lines. It never looks ahead, so a whole line never waits for more input.
#[derive(Default)]
pub struct Decoder {
    line: Vec<u8>,
    /// Unknown until a byte order mark or the end of the first line.
    encoding: Option<Encoding>,
    after_cr: bool,
}

#[derive(Clone, Copy, Default)]
enum Encoding {
    #[default]
    Utf8OrLatin1,
    /// With the function that puts a unit's two bytes in order.
    Utf16(fn([u8; 2]) -> u16),
}

impl Decoder {
    /// Takes the next byte, and gives the line that it ends, if any.
    pub fn push(&mut self, byte: u8) -> Result<Option<String>, Failure> {
        const CR: u16 = b'\r' as u16;
        const LF: u16 = b'\n' as u16;

        self.line.push(byte);
        if self.encoding.is_none() {
            self.take_byte_order_mark();
        }
        let (unit, width) = match (self.encoding.unwrap_or_default(), self.line.as_slice()) {
            (Encoding::Utf8OrLatin1, &[.., byte]) => (byte.into(), 1),
            (Encoding::Utf16(join), &[.., a, b]) if self.line.len() % 2 == 0 => (join([a, b]), 2),
            _ => return Ok(None),
        };
        if unit != CR && unit != LF {
            if self.line.len() > LIMIT {
                return Err(Failure::LineTooLong { limit: LIMIT });
            }
            return Ok(None);
        }
        self.line.truncate(self.line.len() - width);

        // CRLF is one line end, even with the NUL between that UTF-16 without its mark has.
        let after_cr = self.after_cr;
        self.after_cr = unit == CR;
        if after_cr && unit == LF && matches!(self.line[..], [] | [0]) {
            self.line.clear();
            return Ok(None);
        }
        Ok(Some(self.take_line()))
    }

    /// At the end of input, gives a last line that had no line end.
    pub fn finish(&mut self) -> Option<String> {
        if self.line.is_empty() {
            None
        } else {
            Some(self.take_line())
        }
    }

    fn take_byte_order_mark(&mut self) {
        self.encoding = Some(match self.line[..] {
            [0xEF, 0xBB, 0xBF] => Encoding::Utf8OrLatin1,
            [0xFF, 0xFE] => Encoding::Utf16(u16::from_le_bytes),
            [0xFE, 0xFF] => Encoding::Utf16(u16::from_be_bytes),
            _ => return,
        });
        self.line.clear();
    }

    fn take_line(&mut self) -> String {
        let bytes = mem::take(&mut self.line);
        match self.encoding.get_or_insert_default() {
            Encoding::Utf8OrLatin1 => match String::from_utf8(bytes) {
                Ok(text) => text,
                Err(latin1) => latin1.into_bytes().into_iter().map(char::from).collect(),
            },
            Encoding::Utf16(join) => {
                let mut units = Vec::new();
                for pair in bytes.chunks(2) {
                    // Half a unit at the end of input is damage, and shows as U+FFFD.
                    units.push(pair.try_into().map_or(0xFFFD, *join));
                }
                String::from_utf16_lossy(&units)
            }
        }
    }
}
