//! A problem's title and link, from its page to its README.

use super::blocks::Block;

#[derive(Default)]
pub struct About {
    pub title: Option<String>,
    pub url: Option<String>,
}

impl About {
    pub fn find(page: &str, blocks: &[Block]) -> Self {
        let is_url_part =
            |letter: char| letter.is_ascii_alphanumeric() || "-._/:%?=&#".contains(letter);
        let is_problem = |url: &&str| {
            let path = url.strip_prefix("https://").and_then(|rest| rest.split_once('/'));
            path.is_some_and(|(host, path)| {
                match host.trim_start_matches("school.").trim_start_matches("www.") {
                    "programmers.co.kr" => path.contains("/lessons/"),
                    host => host == "leetcode.com" && path.starts_with("problems/"),
                }
            })
        };
        let url = page
            .split(|letter| !is_url_part(letter))
            .find(is_problem)
            .map(|url| url.trim_end_matches('.').into());
        let lines: Vec<&str> = blocks.iter().map_while(Block::line).collect();
        Self { title: title(&lines).map(|title| title.chars().take(200).collect()), url }
    }

    pub fn readme(&self, name: &str) -> String {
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
        format!("# {title}\n\n{link}## The idea\n\n## Traps\n")
    }
}

/// From the lines before the first table.
fn title<'a>(lines: &[&'a str]) -> Option<&'a str> {
    let from_heading = |line: &&'a str| {
        // BaekjoonHub writes `# [level 2] TITLE - 12345`.
        let heading = line.strip_prefix("# ").filter(|it| !super::examples::is_heading(it))?;
        let numbered = heading.rsplit_once(" - ").filter(|(_, id)| id.parse::<u32>().is_ok());
        let Some((heading, _)) = numbered else { return Some(heading) };
        Some(
            heading.strip_prefix('[').and_then(|it| it.split_once("] ")).map_or(heading, |it| it.1),
        )
    };
    let from_tab = |line: &&'a str| line.strip_prefix("코딩테스트 연습 - ")?.split(" | ").next();
    let above_statement =
        || lines.windows(2).find(|pair| pair[1] == "문제 설명").map(|pair| pair[0]);
    let numbered = || {
        lines.first()?.split_once(". ").filter(|(id, _)| id.parse::<u32>().is_ok()).map(|it| it.1)
    };
    let headed = lines.iter().find_map(|line| from_heading(line).or_else(|| from_tab(line)));
    headed.or_else(above_statement).or_else(numbered).map(str::trim)
}
