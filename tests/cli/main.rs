//! The program as its users meet it: scripts go in, and the dialogue comes out.

mod computer;
mod flags;
mod games;
mod launcher;
mod practice;
mod properties;
#[path = "../common/random.rs"]
mod random;
mod streams;
#[cfg(target_os = "linux")]
mod terminal;
mod typing;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;
