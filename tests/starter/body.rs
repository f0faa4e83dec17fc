//! Takes the body out of a function or a loop. It goes by the layout that `cargo fmt` gives.

use std::ops::Range;

use crate::Stop;
use crate::teacher::project::{Project, in_src};

/// A file of the lab. Each method that changes it gives the body that it took out.
pub struct Source {
    file: &'static str,
    lines: Vec<String>,
}

impl Source {
    pub fn of(file: &'static str, project: &Project) -> Self {
        let text = project.text(in_src(file));
        let lines = text.lines().map(str::to_owned).collect();
        Self { file, lines }
    }

    pub fn text(&self) -> String {
        self.lines.join("\n") + "\n"
    }

    pub fn empty_function(&mut self, name: &str, stand_in: &str) -> Result<String, Stop> {
        let (_, body) = self.function(name)?;
        Ok(self.empty(body, stand_in))
    }

    pub fn empty_loop_in(&mut self, name: &str, stand_in: &str) -> Result<String, Stop> {
        let (_, mut function) = self.function(name)?;
        let start = function.find(|&index| self.lines[index].trim() == "loop {");
        match start.and_then(|start| self.body_from(start)) {
            Some(body) => Ok(self.empty(body, stand_in)),
            None => Err(self.no_body(format!("the loop in `{name}`"))),
        }
    }

    /// With its comment, and the blank line above that.
    pub fn remove_function(&mut self, name: &str) -> Result<String, Stop> {
        let (start, body) = self.function(name)?;
        let answer = self.lines[body.clone()].join("\n");
        let above = self.lines[..start].iter().rposition(String::is_empty);
        self.lines.drain(above.unwrap_or(start)..=body.end);
        Ok(answer)
    }

    /// The index of the function's first line, and those of its body.
    fn function(&self, name: &str) -> Result<(usize, Range<usize>), Stop> {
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

    fn no_body(&self, what: String) -> Stop {
        let file = self.file;
        Stop::NoBody { file, what }
    }
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}
