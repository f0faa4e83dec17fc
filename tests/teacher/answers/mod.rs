//! Takes the answers out of the lab's two files.

mod helpers;
mod source;

use super::project::{FUNCTIONS, GRID, MAIN, Project, SIGN_OF_MAIN};
use source::Source;
pub use source::{Function, NoBody};

/// What the starter lacks, and what it may have to keep.
#[allow(dead_code, reason = "only the starter reads it, not the marker")]
pub struct Answers {
    /// Those that students are to write.
    pub bodies: Vec<String>,
    /// The other functions of the two files that nothing in the starter names.
    pub helpers_gone: Vec<Function>,
    /// Those that it does name.
    pub helpers_kept: Vec<Function>,
}

/// Those that the starter has in this file, whatever names them.
pub fn the_labs_functions(file: &str) -> &'static [&'static str] {
    match file {
        GRID => &FUNCTIONS,
        _ => &["main", "play_game", SIGN_OF_MAIN],
    }
}

/// Makes the two files as the starter has them. The project must be the students' one by now, since
/// its other files decide which helpers stay.
pub fn take_out_answers(project: &mut Project) -> Result<Answers, NoBody> {
    let mut grid = Source::of(GRID, project);
    let mut main = Source::of(MAIN, project);
    let mut bodies = Vec::new();
    for function in FUNCTIONS {
        bodies.push(grid.empty_function(function, "todo!()")?);
    }
    bodies.push(main.empty_loop_in("play_game", "todo!()")?);
    // Not `todo!()`, so that the turn can be tested before `judge` is written.
    bodies.push(main.empty_function("judge", "None")?);
    grid.save_in(project);
    main.save_in(project);

    let helpers = helpers::take_out(project)?;
    Ok(Answers {
        bodies,
        helpers_gone: helpers.gone,
        helpers_kept: helpers.kept,
    })
}
