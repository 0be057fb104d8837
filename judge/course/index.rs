//! The course's index. `<!-- set: TAG | HEADING -->` marks a table, and `<!-- contents -->` the links
//! to all. The heading is optional, and shows only once the set has a problem.

use std::collections::BTreeSet;

use super::markdown::{self, Language};
use super::tables::{Sets, cells};
use super::{Course, Faults, Result, words};

pub fn filled(text: &str, language: Language, sets: &mut Sets) -> Result<String> {
    let text = markdown::fill(text, "set", |mark| table(mark, language, sets))?;
    markdown::fill(&text, "contents", |_| Ok(contents(&text)))
}

/// One fault for each set that has a problem and no mark.
pub fn unmarked(course: &Course, text: &str) -> Faults {
    let marks = text.lines().filter_map(|line| markdown::mark(line, "set"));
    let marked: Vec<&str> = marks.map(|mark| tag_and_heading(mark).0).collect();
    let used: BTreeSet<String> = course.problems.iter().flat_map(|it| it.sets()).collect();
    let fault = |tag| {
        let marks = format!("<!-- set: {tag} | ### TITLE -->\n<!-- end of set -->");
        words!(
            "the set `{tag}` has no table. Add these lines where it belongs, with its own title:\n{marks}",
            "`{tag}` 묶음의 표가 없습니다. 알맞은 자리에 다음 줄을 넣고 제목을 적으세요:\n{marks}"
        )
    };
    used.iter().filter(|tag| !marked.contains(&tag.as_str())).map(fault).collect()
}

fn tag_and_heading(mark: &str) -> (&str, &str) {
    let (tag, heading) = mark.split_once('|').unwrap_or((mark, ""));
    (tag.trim(), heading.trim())
}

fn table(mark: &str, language: Language, sets: &mut Sets) -> Result<String> {
    let (tag, heading) = tag_and_heading(mark);
    let mut problems = sets.get(tag)?;
    // A level's table has only the problems that no other set has.
    problems.retain(|problem| problem.sets().iter().any(|set| set == tag));
    if problems.is_empty() {
        return Ok(String::new());
    }

    let mut text = String::new();
    if !heading.is_empty() {
        text += &format!("{heading}: `{tag}`\n\n");
    }
    text += language.pick("| | Problem | Name | Level |\n", "| | 문제 | 이름 | 레벨 |\n");
    text += "| --- | --- | --- | --- |\n";
    for (problem, number) in problems.iter().zip(1..) {
        text += &format!("| {number} {}\n", cells(problem, "", language));
    }
    Ok(text)
}

/// A line for each section, with the tags of the sets in it.
fn contents(text: &str) -> String {
    let (mut list, mut separator) = (String::new(), "");
    for (depth, heading) in markdown::headings(text) {
        let anchor = markdown::anchor(heading);
        let (title, tag) = heading.split_once(": `").unwrap_or((heading, ""));
        if depth == 2 {
            list += &format!("\n- [{title}](#{anchor})");
            separator = ": ";
        } else if let Some(tag) = tag.strip_suffix('`') {
            list += &format!("{separator}[{tag}](#{anchor})");
            separator = " · ";
        }
    }
    list.trim_start().into()
}
