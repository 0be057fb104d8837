//! The part of `cases.toml` that `--fill` wrote, and may write again. It lies between two marks, and
//! the second mark lists a digest of each case, which tells them from any that the user put there.

use std::ops::Range;

use crate::base::error::{Error, Result};
use crate::base::message::{Language, Message, message};
use crate::base::order;
use crate::base::source::Source;
use crate::problem::fill::Fill;
use crate::problem::{Group, Problem};
use crate::tools::stress::append::{Addition, Pairs};
use crate::types::hash;
use crate::types::value::{Table, Value};

const START: &str = "# >>> judge stress --fill";
const END: &str = "# <<< judge stress --fill";
/// Format version 3 quoted the TODO lines of a generator after this.
const TODO: &str = "# From generate.rs: ";
const ADVICE: Message = message!(
    "Hidden tests. `--fill` replaces all that stands between these two marks.",
    "숨은 테스트입니다. 두 표시 사이의 내용은 `--fill`이 다시 씁니다."
);
/// Of a digest, these many characters stand for the input, and as many for the whole case.
const HALF_DIGEST: usize = 4;

pub struct MarkedCases {
    file: Source,
    /// One for each group, if it is there.
    blocks: Vec<Option<Block>>,
}

/// From a first mark through the line of the second.
struct Block {
    range: Range<usize>,
    fingerprint: String,
    /// Whether its cases are exactly those that were written.
    is_intact: bool,
    /// Format version 2 has no digests.
    has_digests: bool,
    users: Vec<Range<usize>>,
    /// Cases of `--fill` that the user has changed.
    edited: Vec<Range<usize>>,
}

impl MarkedCases {
    pub fn find(file: Source) -> Result<Self> {
        let ranges = Group::ALL.iter().map(|group| marked(&file, group.key()));
        let ranges: Vec<_> = ranges.collect::<Result<_>>()?;
        let problem = Problem::parse(file)?;
        let mut tables: Vec<&Table> = problem.tables.iter().map(|(_, table)| &**table).collect();
        order::sort_by_key(&mut tables, |table| table.offset);

        let read = |range: Option<_>| Some(Block::read(&problem.file.text, range?, &tables));
        let blocks = ranges.into_iter().map(read).collect();
        Ok(Self { file: problem.file, blocks })
    }

    pub fn is_current(&self, fingerprint: &str, fill: &Fill) -> bool {
        self.blocks.iter().zip(Group::ALL).all(|(block, group)| match block {
            Some(block) => block.is_intact && block.fingerprint == fingerprint,
            None => !fill.has_cases_for(group),
        })
    }

    /// Whether the line at this offset is one that `--fill` wrote.
    pub fn wrote(&self, offset: usize) -> bool {
        let mut blocks = self.blocks.iter().flatten();
        blocks
            .any(|it| it.range.contains(&offset) && !it.users.iter().any(|it| it.contains(&offset)))
    }

    /// The file with only what is the user's, and with every line where it was.
    pub fn blanked(&self) -> Source {
        let mut text = String::new();
        let mut offset = 0;
        for line in self.file.text.split_inclusive('\n') {
            text += if self.wrote(offset) { "\n" } else { line };
            offset += line.len();
        }
        Source::new(&self.file.label, text)
    }

    /// The file with new cases for each group. What the user put between the marks goes above them.
    pub fn replaced(
        mut self,
        groups: &[Vec<Pairs>; 3],
        fingerprint: &str,
        language: Language,
    ) -> Result<Self> {
        for (group, cases) in Group::ALL.into_iter().zip(groups) {
            let key = group.key();
            let block = self.blocks[group as usize].as_ref();
            let kept: String =
                block.iter().flat_map(|it| &it.users).map(|it| self.text(it)).collect();
            if cases.is_empty() && group != Group::Accuracy {
                self = Self::find(self.without(block, &kept))?;
                continue;
            }
            let mut above = kept.replace("\r\n", "\n");
            above += &format!("{START} {key} {fingerprint}\n# {}\n", ADVICE.render(language));

            let digests = cases.iter().map(|case| digest(case.iter().map(|(_, value)| value)));
            let below = format!("{END} [{}]\n", digests.collect::<Vec<_>>().join(" "));
            let addition = Addition { key, cases, above, below };
            self = Self::find(addition.to(&self.file, block.map(|it| it.range.clone()))?)?;
        }
        Ok(self)
    }

    /// The file with `kept` in place of the block, and of the blank line that set it apart.
    fn without(&self, block: Option<&Block>, kept: &str) -> Source {
        let mut text = self.file.text.clone();
        if let Some(Block { range, .. }) = block {
            let blank = ["\n\n", "\n\r\n"].into_iter().find(|it| text[..range.start].ends_with(it));
            let gap = blank.filter(|_| kept.is_empty()).map_or(0, |it| it.len() - 1);
            text.replace_range(range.start - gap..range.end, kept);
        }
        Source::new(&self.file.label, text)
    }

    /// What replacing does to lines that are, or may be, the user's. `backup` has the old file.
    pub fn notices(&self, backup: &str) -> Vec<Message> {
        let mut notices = Vec::new();
        let blocks = || self.blocks.iter().flatten();
        if blocks().any(|block| !block.users.is_empty()) {
            notices.push(message!(
                "Your own lines between the marks were kept, and now stand above them.",
                "표시 사이에 직접 쓴 줄은 표시 위로 옮겨 남겨 두었습니다."
            ));
        }
        for range in blocks().flat_map(|block| &block.edited) {
            let notice = message!(
                "The hidden test at {place} had been edited, and was replaced. The old file is at {backup}. It was:",
                "{place}의 숨은 테스트는 고친 흔적이 있지만 새로 썼습니다. 이전 파일은 {backup}에 있습니다. 원래 내용:",
                place = self.file.place(range.start),
                backup
            );
            notices.push(notice.above(self.text(range).trim_end()));
        }
        if blocks().any(|block| !block.has_digests) {
            notices.push(message!(
                "These marks did not list their cases, so each case between them that had no note or comment was replaced. The old file is at {backup}.",
                "표시에 케이스 목록이 없어서, 그 사이에서 메모나 주석이 없는 케이스는 모두 새로 썼습니다. 이전 파일은 {backup}에 있습니다.",
                backup
            ));
        }
        notices
    }

    pub fn file(&self) -> &Source {
        &self.file
    }

    fn text(&self, range: &Range<usize>) -> &str {
        &self.file.text[range.clone()]
    }
}

impl Block {
    /// `tables` are all the file's cases, in its order.
    fn read(text: &str, range: Range<usize>, tables: &[&Table]) -> Self {
        let lines: Vec<&str> = text[range.clone()].split_inclusive('\n').collect();
        let end_mark = lines[lines.len() - 1];
        let list = end_mark.split_once('[').map(|(_, list)| list.trim_end().trim_end_matches(']'));
        let listed: Vec<&str> = list.unwrap_or_default().split_whitespace().collect();

        let tables: Vec<&Table> =
            tables.iter().copied().filter(|it| range.contains(&it.offset)).collect();
        let mut starts: Vec<usize> = tables.iter().map(|it| line_start(text, it.offset)).collect();
        starts.push(range.end - end_mark.len());

        let mut block = Self {
            fingerprint: lines[0].split_whitespace().last().unwrap_or_default().into(),
            is_intact: list.is_some()
                && tables.iter().map(|it| digest_of(it)).eq(listed.iter().copied()),
            has_digests: list.is_some(),
            users: users_lines(text, range.start + lines[0].len()..starts[0]),
            edited: Vec::new(),
            range,
        };
        for (table, span) in tables.iter().zip(starts.windows(2)) {
            let end = span[0] + without_last_comments(&text[span[0]..span[1]]).len();
            block.sort_in(table, text, span[0]..end, &listed);
            block.users.extend(users_lines(text, end..span[1]));
        }
        block
    }

    fn sort_in(&mut self, table: &Table, text: &str, span: Range<usize>, listed: &[&str]) {
        let digest = digest_of(table);
        let values: String = table.entries.iter().map(|entry| entry.value.to_string()).collect();
        let has_comment = text[span.clone()].matches('#').count() > values.matches('#').count();
        let has_note = table.get("note").is_some() && !listed.contains(&&*digest);

        let is_unchanged = listed.contains(&&*digest) || !self.has_digests && !has_note;
        let has_own_input = listed.iter().any(|it| it.starts_with(&digest[..HALF_DIGEST]));
        // A hash is worthless once the generator changes, so such a case is never kept.
        let is_hashed = table.get("input_hash").is_some();

        if is_unchanged && !has_comment {
            return;
        }
        if is_hashed || has_own_input && !has_comment {
            self.edited.push(span);
        } else {
            self.users.push(span);
        }
    }
}

fn without_last_comments(lines: &str) -> &str {
    let is_aside = |line: &&str| line.trim().is_empty() || line.trim().starts_with('#');
    let asides = lines.split_inclusive('\n').rev().take_while(is_aside);
    &lines[..lines.len() - asides.map(str::len).sum::<usize>()]
}

/// Of the lines between two cases, the comments that `--fill` did not write.
fn users_lines(text: &str, range: Range<usize>) -> Vec<Range<usize>> {
    let advice = [Language::English, Language::Korean].map(|it| format!("# {}", ADVICE.render(it)));
    let mut ranges = Vec::new();
    let mut offset = range.start;
    for line in text[range].split_inclusive('\n') {
        let words = line.trim();
        if !words.is_empty()
            && !words.starts_with(TODO.trim_end())
            && !advice.iter().any(|it| it == words)
        {
            ranges.push(offset..offset + line.len());
        }
        offset += line.len();
    }
    ranges
}

fn digest_of(table: &Table) -> String {
    digest(table.entries.iter().map(|entry| &entry.value))
}

/// Of the values alone, so that it outlasts a renamed parameter or another layout. The last value is
/// the result.
fn digest<'a>(values: impl Iterator<Item = &'a Value>) -> String {
    let spelt: Vec<String> = values.map(Value::to_string).collect();
    let half = |values: &[String]| {
        hash::spell(hash::of_text(&values.join("\n")))[..HALF_DIGEST].to_owned()
    };
    half(&spelt[..spelt.len().saturating_sub(1)]) + &half(&spelt)
}

fn line_start(text: &str, offset: usize) -> usize {
    text[..offset]
        .rfind('\n')
        .map_or(text.len() - text.trim_start_matches('\u{feff}').len(), |at| at + 1)
}

fn marked(file: &Source, key: &str) -> Result<Option<Range<usize>>> {
    let text = &file.text;
    let line_with = |mark: &str, from: usize| {
        let mut found = text[from..].match_indices(mark).map(|(at, _)| from + at);
        found.find(|&at| text[line_start(text, at)..at].trim().is_empty())
    };
    let Some(start) = line_with(&format!("{START} {key} "), 0) else { return Ok(None) };

    let next = line_with(START, start + 1).unwrap_or(text.len());
    let Some(end) = line_with(END, start).filter(|&end| end < next) else {
        let cause = message!(
            "the hidden tests that start here have no end mark",
            "여기서 시작하는 숨은 테스트에 끝 표시가 없습니다"
        );
        let fix = message!(
            "put the line `{end}` after them, or delete them",
            "그 뒤에 `{end}` 줄을 넣거나 숨은 테스트를 지우세요",
            end = END
        );
        return Err(Error::new(cause, fix).at(file.place(start)));
    };
    Ok(Some(line_start(text, start)..text[end..].find('\n').map_or(text.len(), |at| end + at + 1)))
}
