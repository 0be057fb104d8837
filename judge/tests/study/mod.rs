//! The study reference in `judge/docs/study`: its pages' shape and links here, their code in `code`.

mod code;
mod page;

use std::fs;
use std::path::Path;

use pretty_assertions::assert_eq;

use crate::support::REPOSITORY;
use page::{Block, Page};

const HEADINGS: [(&str, &str); 5] = [
    ("When to use it", "언제 쓰나"),
    ("Why it works", "원리"),
    ("Template", "템플릿"),
    ("Mistakes to run", "직접 돌려 보는 실수"),
    ("Practice ladder", "단계별 연습 문제"),
];

#[test]
fn both_languages_show_the_same_code_and_the_same_mistakes() {
    for english in Page::english() {
        let korean = english.in_korean();
        let [code, korean_code] = [&english, &korean]
            .map(|page| page.blocks().iter().map(Block::essence).collect::<Vec<_>>());
        assert_eq!(code, korean_code, "{}", english.file);
        assert_eq!(english.mistakes(), korean.mistakes(), "{}", english.file);
    }
}

#[test]
fn each_technique_page_has_the_same_parts_and_is_in_the_index() {
    for english in Page::english().into_iter().filter(Page::is_technique) {
        let korean = english.in_korean();
        for (page, index, headings) in [
            (english, "README.md", HEADINGS.map(|it| it.0)),
            (korean, "README.ko.md", HEADINGS.map(|it| it.1)),
        ] {
            let file = &page.file;
            let found: Vec<_> = page.text.lines().filter_map(|it| it.strip_prefix("## ")).collect();
            assert_eq!(found, headings, "{file}");
            assert!(page.blocks().iter().any(Block::is_template), "{file} has no template");
            assert_eq!(page.mistakes().len(), 2, "{file}");
            assert!(Page::read(index).links().contains(&file.as_str()), "{index} lacks {file}");
        }
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading_that_exist() {
    for page in Page::all() {
        for link in page.links().into_iter().filter(|link| !link.starts_with("https:")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let file = if file.is_empty() { &page.file } else { file };
            assert!(page::folder().join(file).is_file(), "{}: {link}", page.file);
            assert!(
                anchor.is_empty() || Page::read(file).has_anchor(anchor),
                "{}: {link}",
                page.file
            );
        }
    }
}

/// The course's own tests show that each mistake fails as its first line says.
#[test]
fn each_mistake_command_rejects_a_linked_file_and_spoils_no_exam() {
    for page in Page::all() {
        for mistake in page.mistakes() {
            let place = format!("{}: {mistake:?}", page.file);
            let read =
                |path: &str| fs::read_to_string(Path::new(REPOSITORY).join(path)).expect(&place);
            let source = format!("problems/{}/{}.rs", mistake.problem, mistake.solution);
            assert!(page.links().contains(&format!("../../../{source}").as_str()), "{place}");
            assert!(mistake.is_strict || read(&source).starts_with("//! WRONG"), "{place}");

            let cases = read(&format!("problems/{}/cases.toml", mistake.problem));
            let is_exam = cases.contains("\"kakao\"") || cases.contains("\"pccp\"");
            assert!(mistake.is_folded || !is_exam, "{place}");
        }
    }
}
