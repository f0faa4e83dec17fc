//! The program as its users meet it: scripts go in, and the dialogue comes out.

mod accessibility;
#[path = "../common/built.rs"]
mod built;
mod computer;
#[cfg(all(feature = "window", target_os = "linux"))]
mod desktop;
#[path = "../common/difference.rs"]
mod difference;
mod explain;
mod explain_claims;
mod explain_proof;
mod flags;
mod games;
#[path = "../common/guard.rs"]
mod guard;
mod launcher;
mod page_claims;
mod page_reader;
mod pages;
mod pages_proof;
mod practice;
#[path = "../common/printed_player.rs"]
mod printed_player;
mod printed_rules;
#[path = "../common/random.rs"]
mod random;
mod random_input;
#[path = "../common/reference.rs"]
mod reference;
mod second_try;
mod streams;
#[cfg(target_os = "linux")]
mod terminal;
mod typing;
#[cfg(all(feature = "window", target_os = "linux"))]
mod wayland;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;
