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

/// The ASCII digit of the same value, if this is a digit.
pub fn ascii_digit(c: char) -> Option<char> {
    let code = u32::from(c);
    let zero = match code {
        // Ethiopic has 1 to 9, but what stands before them is not a zero.
        0x1369..=0x1371 => 0x1368,
        _ => *ZEROS.iter().find(|&&it| (it..it + 10).contains(&code))?,
    };
    char::from_digit(code - zero, 10)
}
