//! The other functions of the two files. One that a teacher has added may be an answer's helper, or
//! a spare answer that nothing calls.

use super::source::{Function, NoBody, Source};
use super::the_labs_functions;
use crate::teacher::code::words;
use crate::teacher::project::{GRID, MAIN, Project, is_code_or_guide};

pub struct Helpers {
    pub gone: Vec<Function>,
    pub kept: Vec<Function>,
}

/// Takes them all out of the project, but for those that the rest of it names.
pub fn take_out(project: &mut Project) -> Result<Helpers, NoBody> {
    let mut gone = Vec::new();
    for file in [GRID, MAIN] {
        gone.extend(Source::of(file, project).functions());
    }
    gone.retain(|function| !is_the_labs(function));

    let mut kept = Vec::new();
    // All go at once, or two that name each other would keep each other in.
    let mut rest = without(&gone, project);
    while let Some(index) = gone.iter().position(|it| is_named_in(&rest, &it.name)) {
        kept.push(gone.remove(index));
        rest = without(&gone, project);
    }
    for function in &gone {
        function.check_its_end()?;
    }
    *project = rest;
    Ok(Helpers { gone, kept })
}

fn is_the_labs(function: &Function) -> bool {
    let names = the_labs_functions(function.file);
    function.is_at_the_top && names.contains(&function.name.as_str())
}

fn without(functions: &[Function], project: &Project) -> Project {
    let mut rest = project.clone();
    for file in [GRID, MAIN] {
        let mut source = Source::of(file, project);
        source.remove(functions);
        source.save_in(&mut rest);
    }
    rest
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

    /// `won` calls `same`, and nothing calls `spare`.
    const HELPERS: &str = "
pub(crate) const fn won<T>() {
    same()
}

impl Cell {
    /// For `won`.
    fn same() {
        same() && Cell::try_from(true)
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
";

    fn project_of(file: &str, text: &str) -> Project {
        let mut project = Project::default();
        project.set_text(in_src(file), text.to_owned());
        project
    }

    #[test]
    fn a_helper_goes_unless_what_is_left_names_it() {
        for (path, text, gone) in [
            ("README.md", "", &["won", "same", "spare"][..]),
            ("README.md", "wonder same_2", &["won", "same", "spare"]),
            ("tests/win.out", "Ann won", &["won", "same", "spare"]),
            ("README.md", "Call `won`.", &["spare"]),
            ("src/lib.rs", "// Call won.", &["spare"]),
            ("src/lib.rs", "use grid::won;", &["spare"]),
            // Its comment stays with it, and names the other.
            ("src/lib.rs", "Cell::same()", &["spare"]),
            ("src/lib.rs", "spare()", &["won", "same"]),
        ] {
            for file in [GRID, MAIN] {
                let mut project = project_of(file, HELPERS);
                project.set_text(path, text.to_owned());
                let helpers = take_out(&mut project).expect("bodies");

                let names: Vec<&str> = helpers.gone.iter().map(|it| it.name.as_str()).collect();
                assert_eq!(names, gone, "{text}");
                assert_eq!(gone.len() + helpers.kept.len(), 3, "{text}");
                let left = project.text(in_src(file));
                for name in ["won", "same", "try_from", "spare"] {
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
        take_out(&mut project).expect("bodies");
        assert_eq!(project.text(in_src(GRID)), stays);
    }

    #[test]
    fn a_spare_goes_wherever_it_stands() {
        for (text, left) in [
            ("fn a() {}\nfn b() {}\n", "\n"),
            ("fn a() {\n    b()\n}\nfn b() {\n    a()\n}\n", "\n"),
            (
                "mod old {\n    fn a() {\n        1\n    }\n}\n",
                "mod old {\n}\n",
            ),
            (
                "fn playable() {\n    fn a() {\n        1\n    }\n}\n",
                "fn playable() {\n}\n",
            ),
            (
                "/// Not a #[test].\n#[cfg(test)]\nfn old() {\n    1\n}\n",
                "\n",
            ),
        ] {
            let mut project = project_of(GRID, text);
            take_out(&mut project).expect("bodies");
            assert_eq!(project.text(in_src(GRID)), left);
        }
    }

    #[test]
    fn tests_comments_and_a_traits_methods_stay() {
        for text in [
            "#[test]\n#[ignore]\nfn works() {\n    old()\n}\n\nfn old() {\n    1\n}\n",
            "mod tests {\n    #[test]\n    fn works() {}\n}\n",
            "impl<T> A for T\nwhere\n    T: B,\n{\n    fn c() {\n        1\n    }\n}\n",
            "/*\nfn old() { 1 }\n*/\n",
        ] {
            let mut project = project_of(GRID, text);
            take_out(&mut project).expect("bodies");
            assert_eq!(project.text(in_src(GRID)), text);
        }
    }

    #[test]
    fn a_helper_that_cannot_be_cut_out_is_an_error_only_if_it_must_go() {
        for (text, is_an_error) in [
            ("fn won() { 1 }\n", true),
            ("fn won() {\n    \"a\nb\"\n}\n", true),
            ("// Call won.\n\nfn won() {\n    \"a\nb\"\n}\n", false),
        ] {
            let result = take_out(&mut project_of(GRID, text));
            assert_eq!(result.is_err(), is_an_error, "{text}");
        }
    }
}
