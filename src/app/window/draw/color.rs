//! The window's colours, as `0xRRGGBB`.

use tic_tac_toe::Mark;
use tiny_skia::Color;

pub const MARGIN: u32 = 0xE4_DED1;
pub const PAPER: u32 = 0xFA_F7F0;
pub const RULE: u32 = 0xCF_C7B6;
pub const NUMERAL: u32 = 0x7D_7666;
pub const INK: u32 = 0x2A_2E37;
pub const WHITE: u32 = 0xFF_FFFF;
pub const ORANGE: u32 = 0xD0_5400;
pub const BLUE: u32 = 0x0B_74C4;
pub const GREEN: u32 = 0x1E_7B45;
pub const RED: u32 = 0xB3_1F3B;

pub fn color_of(mark: Mark) -> u32 {
    match mark {
        Mark::X => ORANGE,
        Mark::O => BLUE,
    }
}

pub fn solid(rgb: u32) -> Color {
    faded(rgb, 1.0)
}

pub fn faded(rgb: u32, opacity: f32) -> Color {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color::from_rgba8(red, green, blue, (opacity * 255.0).round() as u8)
}
