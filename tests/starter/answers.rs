//! Reads the answers from `src`, so that the starter can be searched for copies. None is handed out.

use crate::teacher::code::{bare, without_comments};
use crate::teacher::project::{FUNCTIONS, GRID, MAIN, Project, SIGN_OF_MAIN, in_src};

/// A body that is no longer than this, such as `None` or `false`, is no answer.
const STUB: &str = "todo!()";

/// A helper's body of fewer bytes, such as `number < 3`, can stand in any file by chance.
const LONG_BODY: usize = 40;

/// The bodies in `src/grid.rs` and `src/main.rs`, without their comments.
#[derive(Default)]
pub struct Answers {
    /// What students are to write: the seven functions, the turn and `judge`.
    pub of_the_lab: Vec<String>,
    /// The other functions, if they are long enough to search for.
    pub helpers: Vec<String>,
}

impl Answers {
    pub fn of(project: &Project) -> Self {
        let mut answers = Self::default();
        for file in [GRID, MAIN] {
            answers.add_those_in(&without_comments(&project.text(in_src(file))));
        }
        answers
            .of_the_lab
            .retain(|body| bare(body).len() > STUB.len());
        answers.helpers.retain(|body| bare(body).len() >= LONG_BODY);
        answers
    }

    fn add_those_in(&mut self, code: &str) {
        for (start, _) in code.match_indices("fn ") {
            let (before, function) = code.split_at(start);
            let name = function["fn ".len()..]
                .split(['(', '<'])
                .next()
                .unwrap_or("");
            let body = first_block_of(function);
            // A method of the same name is not the lab's function.
            let is_at_the_top = before.matches('{').count() == before.matches('}').count();

            if name == "play_game" {
                self.of_the_lab.push(longest_loop_in(body).to_owned());
            } else if (FUNCTIONS.contains(&name) || name == SIGN_OF_MAIN) && is_at_the_top {
                self.of_the_lab.push(body.to_owned());
            } else if !before.trim_end().ends_with("#[test]") {
                self.helpers.push(body.to_owned());
            }
        }
    }
}

/// The turn, though a teacher may have added other loops. With no `loop`, it is all of the code.
fn longest_loop_in(code: &str) -> &str {
    let mut loops = Vec::new();
    for (start, _) in code.match_indices("loop {") {
        loops.push(first_block_of(&code[start..]));
    }
    loops.into_iter().max_by_key(|it| it.len()).unwrap_or(code)
}

/// What stands between the first brace and its partner.
fn first_block_of(code: &str) -> &str {
    let (_, rest) = code.split_once('{').unwrap_or_default();
    let mut depth = 0;
    for (index, ch) in rest.char_indices() {
        match ch {
            '{' => depth += 1,
            '}' if depth == 0 => return &rest[..index],
            '}' => depth -= 1,
            _ => {}
        }
    }
    rest
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Those of the lab, and the helpers, bare.
    fn bodies_in(code: &str) -> [Vec<String>; 2] {
        let mut project = Project::default();
        project.set_text(in_src(MAIN), code.to_owned());
        let answers = Answers::of(&project);
        [answers.of_the_lab, answers.helpers].map(|all| all.iter().map(|it| bare(it)).collect())
    }

    #[test]
    fn the_labs_bodies_are_read_but_for_stubs_and_spares() {
        for (code, body) in [
            (
                "pub fn playable<T>() { if this { that } }\nfn other() { c }",
                "ifthis{that}",
            ),
            (
                "/* fn judge() { old_body } */\nfn judge() {\n    new_body // }\n}",
                "new_body",
            ),
            (
                "mod old { fn judge() { old_body } }\nfn judge() { new_body }",
                "new_body",
            ),
            (
                "fn play_game() { loop { a } b; loop { the_turn } }",
                "the_turn",
            ),
            (
                "fn play_game() { while a { the_turn } }",
                "whilea{the_turn}",
            ),
            (
                "fn playable() { todo!() }\nfn judge() { new_body }",
                "new_body",
            ),
        ] {
            assert_eq!(bodies_in(code), [vec![body], vec![]], "{code}");
        }
    }

    #[test]
    fn a_long_helper_is_read_but_no_test() {
        let long = "a".repeat(LONG_BODY);
        let code = format!("fn won() {{ {long} }}\n#[test]\nfn works() {{ {long}b }}");
        assert_eq!(bodies_in(&code), [vec![], vec![long]]);
    }
}
