//! A study page's ladder: the problems of each technique that `<!-- ladder: bfs, dfs -->` names.

use super::markdown::{self, Language};
use super::tables::{Sets, cells};
use super::{Problem, Result};

pub fn techniques(page: &str) -> Vec<String> {
    let marks = page.lines().filter_map(|line| markdown::mark(line, "ladder"));
    marks.flat_map(names).map(String::from).collect()
}

pub fn filled(page: &str, language: Language, sets: &mut Sets) -> Result<String> {
    markdown::fill(page, "ladder", |mark| {
        names(mark).map(|name| Ok(rungs(name, &sets.get(name)?, language))).collect()
    })
}

fn names(mark: &str) -> impl Iterator<Item = &str> {
    mark.split(',').map(str::trim)
}

fn rungs(technique: &str, problems: &[&Problem], language: Language) -> String {
    if problems.is_empty() {
        return String::new();
    }
    let (exams, others): (Vec<&Problem>, _) = problems.iter().partition(|it| it.is_exam());

    let mut text = format!("**`judge --tag {technique}`**\n\n");
    if !others.is_empty() {
        text += &table(&others, language);
    }
    if !exams.is_empty() {
        let summary = language.pick(
            "Exam problems: opening this gives their technique away",
            "기출문제: 펼치면 어떤 기법으로 푸는지 알게 됩니다",
        );
        let table = table(&exams, language);
        text += &format!("<details>\n<summary>{summary}</summary>\n\n{table}</details>\n\n");
    }
    text
}

fn table(problems: &[&Problem], language: Language) -> String {
    let header = language.pick("| Problem | Name | Level |", "| 문제 | 이름 | 레벨 |");
    let rows = problems.iter().map(|it| cells(it, "../../../problems/", language) + "\n");
    format!("{header}\n| --- | --- | --- |\n{}\n", rows.collect::<String>())
}
