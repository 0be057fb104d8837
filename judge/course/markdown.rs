//! The little Markdown that the course reads and writes.

use super::{Result, words};

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    English,
    Korean,
}

impl Language {
    pub const BOTH: [Self; 2] = [Self::English, Self::Korean];

    pub fn of(file: &str) -> Self {
        if file.ends_with(".ko.md") { Self::Korean } else { Self::English }
    }

    pub fn pick<'a>(self, english: &'a str, korean: &'a str) -> &'a str {
        if self == Self::English { english } else { korean }
    }

    pub fn page(self, stem: &str) -> String {
        format!("{stem}{}", self.pick(".md", ".ko.md"))
    }
}

/// The targets that stay in the repository. What stands in code is no link.
pub fn links(text: &str) -> Vec<String> {
    let prose: String = text.split('`').step_by(2).collect();
    let targets = prose.split("](").skip(1).filter_map(|rest| rest.split(')').next());
    targets.filter(|target| !target.contains("://")).map(String::from).collect()
}

/// Each heading's depth and text.
pub fn headings(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.split("```").step_by(2).flat_map(str::lines);
    let headings = lines.filter(|line| line.starts_with('#')).filter_map(|it| it.split_once(' '));
    headings.map(|(hashes, heading)| (hashes.len(), heading))
}

/// As GitHub makes it.
pub fn anchor(heading: &str) -> String {
    let is_kept = |letter: &char| letter.is_alphanumeric() || " -_".contains(*letter);
    heading.to_lowercase().chars().filter(is_kept).collect::<String>().replace(' ', "-")
}

/// So that a title such as `[1차] 캐시` stays text in a link and in a table.
pub fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        if "\\[]|*_<`~".contains(letter) {
            escaped.push('\\');
        }
        escaped.push(letter);
    }
    escaped
}

/// What follows the kind in a mark such as `<!-- ladder: bfs, dfs -->`.
pub fn mark<'a>(line: &'a str, kind: &str) -> Option<&'a str> {
    let inside = line.trim().strip_prefix("<!-- ")?.strip_suffix("-->")?;
    let (own, rest) = inside.split_once(':').unwrap_or((inside, ""));
    (own.trim() == kind).then(|| rest.trim())
}

/// Replaces what stands between each mark of this kind and its `<!-- end of KIND -->`.
pub fn fill(
    text: &str,
    kind: &str,
    mut content: impl FnMut(&str) -> Result<String>,
) -> Result<String> {
    let end = format!("<!-- end of {kind} -->");
    let (mut filled, mut lines) = (String::new(), text.lines());
    while let Some(line) = lines.next() {
        filled += &format!("{line}\n");
        let Some(argument) = mark(line, kind) else { continue };

        // Running on to the end of a later mark would delete the prose between them.
        if lines.find(|it| it.trim_start().starts_with("<!--")).map(str::trim) != Some(&end) {
            return Err(words!(
                "`{line}` is never closed. Add `{end}` after it",
                "`{line}` 표시가 닫히지 않았습니다. 그 뒤에 `{end}` 줄을 넣으세요"
            ));
        }
        let content = content(argument)?;
        if !content.is_empty() {
            filled += &format!("\n{}\n\n", content.trim_end());
        }
        filled += &format!("{end}\n");
    }
    Ok(filled)
}
