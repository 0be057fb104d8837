//! A problem's title and link, from its page to its README.

use crate::base::message::{Language, message};
use crate::tools::page::headings::{self, Heading};
use crate::tools::page::table::Block;

#[derive(Default)]
pub struct About {
    pub title: Option<String>,
    pub url: Option<String>,
}

impl About {
    pub fn find(page: &str, blocks: &[Block]) -> Self {
        let mut words =
            page.split(|it: char| !it.is_ascii_alphanumeric() && !"-._/:%?=&#".contains(it));
        let url =
            words.find(|word| is_problem_url(word)).map(|url| url.trim_end_matches('.').into());

        let lines: Vec<&str> = blocks.iter().map_while(Block::line).collect();
        let title = title(&lines).map(|title| without_link(title).chars().take(200).collect());
        Self { title, url }
    }

    /// `statement` is Markdown already.
    pub fn readme(&self, name: &str, statement: &str, language: Language) -> String {
        let mut title = String::new();
        for letter in self.title.as_deref().unwrap_or(name).chars() {
            match letter {
                '<' => title += "&lt;",
                '\\' | '`' | '*' | '_' | '[' | ']' | '#' | '&' | '~' | '$' => {
                    title.extend(['\\', letter])
                }
                _ if crate::base::text::is_control(letter) => title.push(' '),
                _ => title.push(letter),
            }
        }
        let link = self.url.as_ref().map(|url| format!("<{url}>\n\n")).unwrap_or_default();
        let notes =
            message!("## The idea\n\n## Traps\n", "## 아이디어\n\n## 함정\n").render(language);
        format!("# {title}\n\n{link}{statement}{notes}")
    }
}

fn is_problem_url(word: &str) -> bool {
    let Some((host, path)) = word.strip_prefix("https://").and_then(|rest| rest.split_once('/'))
    else {
        return false;
    };
    match host.trim_start_matches("school.").trim_start_matches("www.") {
        "programmers.co.kr" => path.contains("/lessons/"),
        host => host == "leetcode.com" && path.starts_with("problems/"),
    }
}

/// From the lines before the first table.
fn title<'a>(lines: &[&'a str]) -> Option<&'a str> {
    if let Some(title) = lines.iter().find_map(|line| from_heading(line).or_else(|| from_tab(line)))
    {
        return Some(title.trim());
    }
    let plain: Vec<&str> = lines.iter().map(|line| line.trim_start_matches(['#', ' '])).collect();
    if let Some(pair) = plain.windows(2).find(|pair| pair[1] == "문제 설명") {
        return Some(pair[0]);
    }
    // LeetCode's `200. Number of Islands`.
    let (number, title) = plain.first()?.split_once(". ")?;
    number.parse::<u32>().is_ok().then_some(title.trim())
}

/// BaekjoonHub writes `# [level 2] TITLE - 12345`.
fn from_heading(line: &str) -> Option<&str> {
    let heading =
        line.strip_prefix("# ").filter(|it| headings::of(it) != Some(Heading::Examples))?;
    match heading.rsplit_once(" - ") {
        Some((levelled, id)) if id.parse::<u32>().is_ok() => {
            let title = levelled.strip_prefix('[').and_then(|it| it.split_once("] "));
            Some(title.map_or(levelled, |(_, title)| title))
        }
        _ => Some(heading),
    }
}

fn from_tab(line: &str) -> Option<&str> {
    line.strip_prefix("코딩테스트 연습 - ")?.split(" | ").next()
}

/// `a b` for `a [b](address)`.
fn without_link(title: &str) -> String {
    let linked = title.split_once("](").and_then(|(start, rest)| {
        let (before, text) = start.rsplit_once('[')?;
        Some(format!("{before}{text}{}", rest.rsplit_once(')')?.1))
    });
    linked.unwrap_or(title.into())
}
