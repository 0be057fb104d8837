//! What the tables of the index and of the ladders share.

use std::collections::BTreeMap;

use super::markdown::{self, Language};
use super::{Course, Problem, Result};

/// Asks the judge once for each set, though both languages show it.
pub struct Sets<'a> {
    course: &'a Course<'a>,
    known: BTreeMap<String, Vec<&'a Problem>>,
}

impl<'a> Sets<'a> {
    pub fn new(course: &'a Course) -> Self {
        Self { course, known: BTreeMap::new() }
    }

    pub fn get(&mut self, tag: &str) -> Result<Vec<&'a Problem>> {
        if !self.known.contains_key(tag) {
            self.known.insert(tag.into(), self.course.set(tag)?);
        }
        Ok(self.known[tag].clone())
    }
}

/// A problem's title, name and level. `way` leads from the page to `problems/`.
pub fn cells(problem: &Problem, way: &str, language: Language) -> String {
    let name = &problem.name;
    let title = markdown::escaped(problem.title.as_ref().unwrap_or(name));
    let level = problem.level.as_ref().map(|level| format!("{level} ")).unwrap_or_default();
    format!("| [{title}]({way}{name}/{}) | `{name}` | {level}|", language.page("README"))
}
