//! The digits that keyboards type in place of 0 to 9.

/// Each script's zero. Unicode puts its 1 to 9 straight after.
const ZEROS: [u32; 22] = [
    0x0030, 0x0660, 0x06F0, 0x07C0, // ASCII, Arabic, Persian and Urdu, N'Ko
    0x0966, 0x09E6, 0x0A66, 0x0AE6, // Devanagari, Bengali, Gurmukhi, Gujarati
    0x0B66, 0x0BE6, 0x0C66, 0x0CE6, // Odia, Tamil, Telugu, Kannada
    0x0D66, 0x0E50, 0x0ED0, 0x0F20, // Malayalam, Thai, Lao, Tibetan
    0x1040, 0x17E0, 0x1810, 0x1C50, // Myanmar, Khmer, Mongolian, Ol Chiki
    0xA9D0, 0xABF0, // Javanese, Meetei Mayek
];

/// Ethiopic has 1 to 9 from here, and no zero.
const ETHIOPIC_ONE: u32 = 0x1369;

/// The ASCII digit of the same value, if this is a digit.
pub fn ascii_digit(c: char) -> Option<char> {
    let code = u32::from(c);
    for zero in ZEROS {
        if (zero..zero + 10).contains(&code) {
            return char::from_digit(code - zero, 10);
        }
    }
    if (ETHIOPIC_ONE..ETHIOPIC_ONE + 9).contains(&code) {
        return char::from_digit(code - ETHIOPIC_ONE + 1, 10);
    }
    None
}
