//! What the teacher's two programs, the marker and the starter, have in common.

pub mod command;
pub mod project;
