//! The other functions of the two files that the answers use. A teacher may have added some.

use super::source::{NoBody, Source};
use crate::teacher::code::{without_comments, words};
use crate::teacher::project::{FUNCTIONS, GRID, MAIN, Project, SIGN_OF_MAIN, is_code_or_guide};

pub struct Helper {
    file: &'static str,
    pub name: String,
    pub body: String,
}

pub struct Helpers {
    pub gone: Vec<Helper>,
    pub kept: Vec<Helper>,
}

/// Takes the helpers of these bodies out of the project, but for those that the rest of it names.
pub fn take_out(bodies: &[String], project: &mut Project) -> Result<Helpers, NoBody> {
    let mut gone = used_by(bodies, project)?;
    let mut kept = Vec::new();
    // All go at once, or two that name each other would keep each other in.
    let mut rest = without(&gone, project)?;
    while let Some(index) = gone.iter().position(|it| is_named_in(&rest, &it.name)) {
        kept.push(gone.remove(index));
        rest = without(&gone, project)?;
    }
    *project = rest;
    Ok(Helpers { gone, kept })
}

/// The functions that these bodies use, those that they use in turn, and so on.
fn used_by(bodies: &[String], project: &Project) -> Result<Vec<Helper>, NoBody> {
    // Each is removed from these copies as it is found, so none is found twice.
    let mut sources = [GRID, MAIN].map(|file| Source::of(file, project));
    let mut unread = bodies.to_vec();
    let mut helpers = Vec::new();
    while let Some(code) = unread.pop() {
        for name in words(&without_comments(&code)) {
            if FUNCTIONS.contains(&name) || name == SIGN_OF_MAIN {
                continue;
            }
            for source in &mut sources {
                while let Some(body) = source.remove_function(name)? {
                    let file = source.file;
                    let name = name.to_owned();
                    let helper = Helper { file, name, body };
                    unread.push(helper.body.clone());
                    helpers.push(helper);
                }
            }
        }
    }
    Ok(helpers)
}

fn without(helpers: &[Helper], project: &Project) -> Result<Project, NoBody> {
    let mut rest = project.clone();
    for helper in helpers {
        let mut source = Source::of(helper.file, &rest);
        source.remove_function(&helper.name)?;
        source.save_in(&mut rest);
    }
    Ok(rest)
}

/// In code, a comment or a guide.
fn is_named_in(project: &Project, name: &str) -> bool {
    for path in project.files.keys() {
        if is_code_or_guide(path) && words(&project.text(path)).any(|word| word == name) {
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::teacher::project::in_src;

    /// The answer calls `won`, which calls `same`. Nothing calls `spare`.
    const HELPERS: &str = "
pub(crate) const fn won<T>() {
    same() // Not spare().
}

impl Cell {
    /// For `won`.
    fn same() {
        same() && Cell::try_from(check_row())
    }
}

impl TryFrom<bool> for Cell {
    fn try_from() {
        Blank
    }
}

fn spare() {
    1
}

fn check_row() {
    todo!()
}
";

    fn project_of(file: &str, text: &str) -> Project {
        let mut project = Project::default();
        project.set_text(in_src(file), text.to_owned());
        project
    }

    #[test]
    fn a_helper_goes_unless_what_is_left_names_it() {
        for (path, text, gone) in [
            ("README.md", "", &["won", "same"][..]),
            ("README.md", "wonder has_won same_2", &["won", "same"]),
            ("tests/win.out", "Ann won", &["won", "same"]),
            ("README.md", "Call `won`.", &[]),
            ("src/lib.rs", "// Call won.", &[]),
            ("src/lib.rs", "use grid::won;", &[]),
            // Its comment stays with it, and names the other.
            ("src/lib.rs", "Cell::same()", &[]),
            ("src/lib.rs", "spare()", &["won", "same"]),
        ] {
            for file in [GRID, MAIN] {
                let mut project = project_of(file, HELPERS);
                project.set_text(path, text.to_owned());
                let helpers = take_out(&["won()".to_owned()], &mut project).expect("bodies");

                let names: Vec<&str> = helpers.gone.iter().map(|it| it.name.as_str()).collect();
                assert_eq!(names, gone, "{text}");
                assert_eq!(gone.len() + helpers.kept.len(), 2, "{text}");
                let left = project.text(in_src(file));
                for name in ["won", "same", "try_from", "spare", "check_row"] {
                    let is_left = left.contains(&format!("fn {name}"));
                    assert_eq!(is_left, !gone.contains(&name), "{name} in {left}");
                }
            }
        }
    }

    #[test]
    fn a_helper_goes_though_its_own_helper_stays() {
        let stays = "// Call same.\n\nfn same() {\n    1\n}\n";
        let mut project = project_of(GRID, &format!("{stays}\nfn won() {{\n    same()\n}}\n"));
        take_out(&["won()".to_owned()], &mut project).expect("bodies");
        assert_eq!(project.text(in_src(GRID)), stays);
    }

    #[test]
    fn a_helper_that_cannot_be_cut_out_is_an_error() {
        let project = project_of(GRID, "fn won() { 1 }\n");
        assert!(used_by(&["won()".to_owned()], &project).is_err());
    }
}
