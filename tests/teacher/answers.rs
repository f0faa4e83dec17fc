//! Takes the answers out of the lab's two files. It goes by the layout that `cargo fmt` gives.

use std::ops::Range;

use thiserror::Error;

use super::project::{FUNCTIONS, GRID, MAIN, Project, in_src};

#[derive(Debug, Error)]
#[error("cannot find the body of {what} in src/{file}")]
pub struct NoBody {
    file: &'static str,
    what: String,
}

/// Makes the two files as the starter has them, and gives the bodies that it took out.
pub fn take_out_answers(project: &mut Project) -> Result<Vec<String>, NoBody> {
    let mut grid = Source::of(GRID, project);
    let mut main = Source::of(MAIN, project);
    let mut answers = Vec::new();
    for function in FUNCTIONS {
        answers.push(grid.empty_function(function, "todo!()")?);
    }
    // It is the answer to the three checks.
    answers.push(grid.remove_function("same_mark")?);
    answers.push(main.empty_loop_in("play_game", "todo!()")?);
    // Not `todo!()`, so that the turn can be tested before `judge` is written.
    answers.push(main.empty_function("judge", "None")?);
    project.set_text(in_src(GRID), grid.text());
    project.set_text(in_src(MAIN), main.text());
    Ok(answers)
}

/// A file of the lab. Each method that changes it gives the body that it took out.
struct Source {
    file: &'static str,
    lines: Vec<String>,
}

impl Source {
    fn of(file: &'static str, project: &Project) -> Self {
        let text = project.text(in_src(file));
        let lines = text.lines().map(str::to_owned).collect();
        Self { file, lines }
    }

    fn text(&self) -> String {
        self.lines.join("\n") + "\n"
    }

    fn empty_function(&mut self, name: &str, stand_in: &str) -> Result<String, NoBody> {
        let (_, body) = self.function(name)?;
        Ok(self.empty(body, stand_in))
    }

    fn empty_loop_in(&mut self, name: &str, stand_in: &str) -> Result<String, NoBody> {
        let (_, mut function) = self.function(name)?;
        let start = function.find(|&index| self.lines[index].trim() == "loop {");
        match start.and_then(|start| self.body_from(start)) {
            Some(body) => Ok(self.empty(body, stand_in)),
            None => Err(self.no_body(format!("the loop in `{name}`"))),
        }
    }

    /// With its comment and attributes, and the blank line above them if there is one.
    fn remove_function(&mut self, name: &str) -> Result<String, NoBody> {
        let (mut start, body) = self.function(name)?;
        let answer = self.lines[body.clone()].join("\n");
        let is_its_own = |line: &str| line.starts_with("//") || line.starts_with("#[");
        while start > 0 && is_its_own(&self.lines[start - 1]) {
            start -= 1;
        }
        if start > 0 && self.lines[start - 1].is_empty() {
            start -= 1;
        }
        self.lines.drain(start..=body.end);
        Ok(answer)
    }

    /// The index of the function's first line, and those of its body.
    fn function(&self, name: &str) -> Result<(usize, Range<usize>), NoBody> {
        let opening = format!("fn {name}(");
        for (start, line) in self.lines.iter().enumerate() {
            if !line.trim_start_matches("pub ").starts_with(&opening) {
                continue;
            }
            if let Some(body) = self.body_from(start) {
                return Ok((start, body));
            }
        }
        Err(self.no_body(format!("`{name}`")))
    }

    /// The lines between the braces of what begins on this line.
    fn body_from(&self, start: usize) -> Option<Range<usize>> {
        let lines = &self.lines;
        let depth = indent(&lines[start]);
        let open = (start..lines.len()).find(|&index| lines[index].contains('{'))?;
        let is_outside = |line: &str| !line.trim().is_empty() && indent(line) <= depth;
        let close = (open + 1..lines.len()).find(|&index| is_outside(&lines[index]))?;
        let is_formatted = lines[open].ends_with('{') && lines[close].trim() == "}";
        is_formatted.then_some(open + 1..close)
    }

    /// Leaves the comments, which say what to write, and then the stand-in.
    fn empty(&mut self, body: Range<usize>, stand_in: &str) -> String {
        let margin = " ".repeat(indent(&self.lines[body.end]) + 4);
        let mut kept = Vec::new();
        for line in &self.lines[body.clone()] {
            if line.trim_start().starts_with("//") {
                kept.push(format!("{margin}{}", line.trim_start()));
            }
        }
        kept.push(format!("{margin}{stand_in}"));
        let answer: Vec<String> = self.lines.splice(body, kept).collect();
        answer.join("\n")
    }

    fn no_body(&self, what: String) -> NoBody {
        let file = self.file;
        NoBody { file, what }
    }
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn source(text: &str) -> Source {
        let lines = text.lines().map(str::to_owned).collect();
        Source { file: GRID, lines }
    }

    #[test]
    fn a_body_gives_way_to_its_comments_and_the_stand_in() {
        let mut source = source("pub fn a(\n) {\n    if b {\n        // Why.\n        c\n    }\n}");
        let body = source.empty_function("a", "todo!()").expect("a body");
        assert_eq!(body, "    if b {\n        // Why.\n        c\n    }");
        assert_eq!(
            source.text(),
            "pub fn a(\n) {\n    // Why.\n    todo!()\n}\n"
        );
    }

    #[test]
    fn a_function_is_removed_with_only_its_own_comment() {
        let before = "\n/// Stays.\nfn a() {\n}\n";
        for head in ["", "/// Goes.\n", "\n/// Goes,\n/// too.\n#[inline]\n"] {
            let mut source = source(&format!("{before}{head}fn b() {{\n    c\n}}"));
            source.remove_function("b").expect("a body");
            assert_eq!(source.text(), before, "{head:?}");
        }
    }

    #[test]
    fn a_body_in_any_other_layout_is_not_guessed_at() {
        for text in [
            "fn ab() {\n    b\n}",
            "fn a() { b }\nfn c() {\n}",
            "fn a() {\nb\n}",
            "fn a() {\n    b }",
        ] {
            assert!(source(text).empty_function("a", "").is_err(), "{text:?}");
        }
    }
}
