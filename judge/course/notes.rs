//! A problem's notes: the task in the open, the answer folded, and the same links in both languages.

use std::collections::BTreeSet;

use super::course::{STUDY, read};
use super::markdown::{self, Language};
use super::{Course, Faults, Problem, words};

pub fn faults(course: &Course, problem: &Problem) -> Faults {
    let pages = Language::BOTH.map(|language| language.page("README"));
    let mut faults = Faults::new();
    let mut linked = Vec::new();
    for page in &pages {
        let Ok(text) = read(&problem.path.join(page)) else { continue };
        let (open, folded) = text.split_once("<details").unwrap_or((&text, ""));
        let found = [
            open_part(problem, open),
            folded_part(course, problem, folded, Language::of(page)),
            dead_links(problem, page, &text),
        ];
        faults.extend(found.concat().into_iter().map(|fault| fault.at(page)));
        linked.push(BTreeSet::from_iter(files(&text).iter().map(|it| it.replace(".ko.md", ".md"))));
    }

    if let [english, korean] = &linked[..] {
        for file in english.symmetric_difference(korean) {
            let page = &pages[usize::from(english.contains(file))];
            let fault = words!(
                "only the other language links to {file}",
                "다른 언어의 노트에만 {file} 링크가 있습니다"
            );
            faults.push(fault.at(page));
        }
    }
    faults
}

fn open_part(problem: &Problem, open: &str) -> Faults {
    let mut faults = Faults::new();
    match signature(&problem.text("solution.rs")) {
        Some(signature) if !open.contains(&signature) => {
            faults.push(words!(
                "the open part lacks the signature `{signature}`",
                "펼쳐진 부분에 시그니처가 없습니다: `{signature}`"
            ));
        }
        None if !problem.is_whole_program("solution") => {
            faults.push(words!(
                "its signature cannot be checked: solution.rs has no `pub fn solution`",
                "solution.rs에 `pub fn solution` 함수가 없어 시그니처를 확인할 수 없습니다"
            ));
        }
        _ => {}
    }

    let start = format!("judge new {}", problem.name);
    if !['`', ' ', '\n'].iter().any(|end| open.contains(&format!("{start}{end}"))) {
        faults.push(words!(
            "the open part lacks the command `{start}`",
            "펼쳐진 부분에 `{start}` 명령이 없습니다"
        ));
    }
    for file in files(open).iter().filter(|it| it.ends_with(".rs") || it.contains(STUDY)) {
        faults.push(words!(
            "the link to {file} gives the answer away. Fold it in <details>",
            "{file} 링크가 답을 드러냅니다. <details> 안에 접어 두세요"
        ));
    }
    faults
}

fn folded_part(course: &Course, problem: &Problem, folded: &str, language: Language) -> Faults {
    let pages = problem.techniques().into_iter().filter_map(|it| course.techniques.get(it));
    let pages = pages.map(|page| format!("../../{STUDY}/{}", language.page(page)));
    let wanted: BTreeSet<String> = pages.chain(["solution.rs".into()]).collect();
    let lacks = |file| {
        words!("the folded part lacks a link to {file}", "접힌 부분에 {file} 링크가 없습니다")
    };
    wanted.difference(&files(folded)).map(lacks).collect()
}

fn dead_links(problem: &Problem, page: &str, text: &str) -> Faults {
    let leads_somewhere = |link: &str| {
        let Some((file, anchor)) = link.split_once('#') else {
            return problem.path.join(link).exists();
        };
        let target = problem.text(if file.is_empty() { page } else { file });
        markdown::headings(&target).any(|(_, heading)| markdown::anchor(heading) == anchor)
    };
    let dead = markdown::links(text).into_iter().filter(|link| !leads_somewhere(link));
    dead.map(|link| words!("the link to {link} leads nowhere", "{link} 링크가 끊어져 있습니다"))
        .collect()
}

/// What the links lead to, without their anchors.
fn files(text: &str) -> BTreeSet<String> {
    let links = markdown::links(text);
    let files = links.iter().filter_map(|link| link.split('#').next());
    files.filter(|file| !file.is_empty()).map(String::from).collect()
}

/// As the notes show it: on one line, and without what only the body needs.
fn signature(source: &str) -> Option<String> {
    let header = source[source.find("pub fn solution")?..].split('{').next()?;
    let one_line = header.split_whitespace().collect::<Vec<_>>().join(" ");
    let edits = [("( ", "("), (", )", ")"), ("mut ", ""), ("(_", "("), (", _", ", ")];
    Some(edits.iter().fold(one_line, |text, (old, new)| text.replace(old, new)))
}
