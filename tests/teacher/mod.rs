//! What the teacher's two programs, the marker and the starter, have in common.

pub mod answers;
pub mod cargo;
pub mod code;
pub mod command;
pub mod for_students;
pub mod lints;
pub mod project;
pub mod trouble;
