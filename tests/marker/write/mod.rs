//! Puts the results into words: a row for the grader, and a report for the student.

mod cell;
pub mod csv;
mod doubts;
pub mod notes;
pub mod report;
