//! Cuts functions out of a file of the lab. It goes by the layout that `cargo fmt` gives.

use std::ops::Range;

use thiserror::Error;

use crate::teacher::code::{function_on, has_function, without_comments};
use crate::teacher::project::{Project, in_src};

#[derive(Debug, Error)]
#[error("cannot find the body of {what} in src/{file}")]
pub struct NoBody {
    file: &'static str,
    what: String,
}

pub struct Function {
    pub file: &'static str,
    pub name: String,
    /// `None` if its end cannot be found.
    pub body: Option<String>,
    /// Whether it stands at the top of the file, as a method does not.
    pub is_at_the_top: bool,
    /// With its comment and attributes, and the blank line above them if there is one. If it has no
    /// `body`, they end with its first line.
    lines: Range<usize>,
}

impl Function {
    /// It is an error to take out one whose end cannot be found.
    pub fn check_its_end(&self) -> Result<(), NoBody> {
        match self.body {
            Some(_) => Ok(()),
            None => Err(NoBody {
                file: self.file,
                what: format!("`{}`", self.name),
            }),
        }
    }
}

/// A file of the lab. Each method that empties a part of it gives the body that it took out.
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

    pub fn save_in(&self, project: &mut Project) {
        project.set_text(in_src(self.file), self.text());
    }

    fn text(&self) -> String {
        self.lines.join("\n") + "\n"
    }

    pub fn empty_function(&mut self, name: &str, stand_in: &str) -> Result<String, NoBody> {
        let body = self.body_of(name)?;
        Ok(self.empty(body, stand_in))
    }

    pub fn empty_loop_in(&mut self, name: &str, stand_in: &str) -> Result<String, NoBody> {
        let mut function = self.body_of(name)?;
        let start = function.find(|&index| self.lines[index].trim() == "loop {");
        match start.and_then(|start| self.body_from(start)) {
            Some(body) => Ok(self.empty(body, stand_in)),
            None => Err(self.no_body(format!("the loop in `{name}`"))),
        }
    }

    /// All but the tests, and those that a trait cannot do without.
    pub fn functions(&self) -> Vec<Function> {
        let code = without_comments(&self.text());
        let mut functions = Vec::new();
        for (index, line) in self.lines.iter().enumerate() {
            let Some(name) = function_on(line) else {
                continue;
            };
            let start = self.start_of_remarks(index);
            let head = self.lines[start..=index].join("\n");
            let is_a_test = without_comments(&head).contains("#[test]");
            let is_commented_out = !has_function(&code, &name);
            if is_a_test || is_commented_out || self.is_in_a_trait(index) {
                continue;
            }
            let (body, last) = match self.body_from(index) {
                None if line.ends_with(" {}") => (Some(String::new()), index),
                Some(body) => (Some(self.lines[body.clone()].join("\n")), body.end),
                None => (None, index),
            };
            functions.push(Function {
                file: self.file,
                name,
                body,
                is_at_the_top: indent(line) == 0,
                lines: start..last + 1,
            });
        }
        functions
    }

    /// They must come from [`Self::functions`], with no change since. Another file's are passed over.
    pub fn remove(&mut self, functions: &[Function]) {
        for index in (0..self.lines.len()).rev() {
            let has_the_line = |it: &Function| it.file == self.file && it.lines.contains(&index);
            if functions.iter().any(has_the_line) {
                self.lines.remove(index);
            }
        }
    }

    /// Where the comments and attributes above this line begin, or the blank line above those.
    fn start_of_remarks(&self, index: usize) -> usize {
        let mut start = index;
        while let Some(earlier) = self.remark_above(start) {
            start = earlier;
        }
        if start > 0 && self.lines[start - 1].is_empty() {
            start -= 1;
        }
        start
    }

    /// The indices of the body's lines. A method of the same name is not the lab's function.
    fn body_of(&self, name: &str) -> Result<Range<usize>, NoBody> {
        let begins_it =
            |line: &String| indent(line) == 0 && function_on(line).is_some_and(|it| it == name);
        let first_line = self.lines.iter().position(begins_it);
        match first_line.and_then(|start| self.body_from(start)) {
            Some(body) => Ok(body),
            None => Err(self.no_body(format!("`{name}`"))),
        }
    }

    /// Whether the line is within a `trait`, or an `impl` of one.
    fn is_in_a_trait(&self, index: usize) -> bool {
        let depth = indent(&self.lines[index]);
        // The head of a block may run on, with `where` and a brace on lines of their own.
        let is_outside =
            |line: &&String| !["", "where", "{"].contains(&line.trim()) && indent(line) < depth;
        match self.lines[..index].iter().rfind(is_outside) {
            Some(line) => line.contains("trait ") || line.contains(" for "),
            None => false,
        }
    }

    /// Where the comment or the attribute that ends right above this line begins, if there is one.
    fn remark_above(&self, index: usize) -> Option<usize> {
        let above = &self.lines[..index];
        let last = above.last()?.trim();
        let opening = if last.starts_with("//") {
            "//"
        } else if last.starts_with("#[") || last == ")]" {
            "#["
        } else if last.ends_with("*/") {
            "/*"
        } else {
            return None;
        };
        let start = above.iter().rposition(|line| line.contains(opening))?;
        above[start].trim().starts_with(opening).then_some(start)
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
    use crate::teacher::project::GRID;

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
        let before = "\n/// Stays.\nfn a() {\n} /* Stays too. */\n";
        for head in [
            "",
            "/// Goes.\n",
            "\n/// Goes,\n/// too.\n#[inline]\n",
            "/**\n\nGoes.\n*/\n#[allow(\n    unused\n)]\n",
        ] {
            let mut source = source(&format!("{before}{head}fn b() {{\n    c\n}}"));
            source.remove(&source.functions()[1..]);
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
