//! What the teacher's two programs, the marker and the starter, have in common.

pub mod cargo;
pub mod code;
pub mod command;
pub mod lints;
pub mod project;
pub mod scratch;
pub mod trouble;
