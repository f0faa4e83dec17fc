//! What the teacher's two programs, the marker and the starter, have in common.

pub mod cargo;
pub mod command;
pub mod project;
pub mod trouble;
