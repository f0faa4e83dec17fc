//! Builds an answer in a copy of the project, and runs the tests on it.

mod errors;
mod process;
mod suite;
mod tester;
mod workshop;

pub use errors::CompileErrors;
pub use suite::{Tally, subject};
pub use tester::{Doubt, Tester, Trial};
pub use workshop::Sources;
