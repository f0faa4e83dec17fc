//! The program as its users meet it: scripts go in, and the dialogue comes out.

mod access;
mod claims;
mod computer;
#[cfg(all(feature = "window", target_os = "linux"))]
mod desktop;
mod explain;
mod flags;
mod games;
mod launcher;
mod practice;
mod proof;
mod properties;
#[path = "../common/random.rs"]
mod random;
#[path = "../common/reference.rs"]
mod reference;
mod streams;
#[cfg(target_os = "linux")]
mod terminal;
mod typing;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;
