//! HTML, as the site serves it and BaekjoonHub saves it, reduced to text and tables.

use std::mem;

use super::cell;
use super::table::{Block, Table};

const LINE_TAGS: [&str; 17] = [
    "p", "br", "div", "li", "ul", "ol", "pre", "h1", "h2", "h3", "h4", "h5", "h6", "table", "html",
    "body", "title",
];

const INLINE_TAGS: [&str; 12] =
    ["!", "b", "strong", "code", "em", "sup", "q", "span", "tr", "td", "th", "tbody"];

/// A copied table may have tags too, but inside its strings, and there they must stay.
pub fn is_html(text: &str) -> bool {
    with_literal_lines(text).any(|(line, is_literal)| !is_literal && has_markup(line))
}

fn has_markup(line: &str) -> bool {
    let outside =
        cell::scan(line).filter(|&(_, letter, is_in_string)| letter == '<' && !is_in_string);
    let mut tags = outside.map(|(at, ..)| at).filter(|&at| !line[..at].ends_with('\\'));
    tags.any(|at| is_known_tag(&line[at..]))
}

fn is_known_tag(text: &str) -> bool {
    tag(text).is_some_and(|(name, _)| LINE_TAGS.contains(&&*name) || INLINE_TAGS.contains(&&*name))
}

/// Each line, and whether it is a row or fenced code, where Markdown is mixed with HTML.
fn with_literal_lines(text: &str) -> impl Iterator<Item = (&str, bool)> {
    let mut is_in_fence = false;
    let mut is_in_table = false;
    text.split_inclusive('\n').map(move |line| {
        let inner = line.trim();
        is_in_fence ^= inner.starts_with("```");
        let is_markdown_row = inner.starts_with('|') && inner.ends_with('|')
            || inner.contains(" | ") && !has_markup(line);
        let starts_with_markup = is_known_tag(inner) && !inner.starts_with("<q>");
        let is_row = (inner.contains('\t') || is_markdown_row)
            && !starts_with_markup
            && !inner.starts_with("Input");

        let is_title = inner.starts_with("# ");
        let is_literal = is_in_fence || is_title && !is_in_table || is_row && !is_in_table;
        if !is_literal {
            let lower = line.to_ascii_lowercase();
            let last = lower.rfind("<table").max(lower.rfind("</table"));
            is_in_table = last.map_or(is_in_table, |at| lower[at..].starts_with("<table"));
        }
        (line, is_literal)
    })
}

/// The tables, and between them the text, with a line for each paragraph.
pub fn split(page: &str) -> Vec<Block> {
    let mut html = String::new();
    for (line, is_literal) in with_literal_lines(page) {
        html +=
            &if is_literal { line.replace('&', "&amp;").replace('<', "&lt;") } else { line.into() };
    }

    let mut reader = Reader::default();
    for (run, tag) in runs(&html) {
        let is_in_empty_item = reader.text.ends_with("- ") && run.trim().is_empty();
        if !is_in_empty_item {
            reader.text += &unescape(run);
        }
        reader.table_tag(&tag);
        reader.text_tag(&tag);
    }
    reader.blocks.extend([Block::Table(reader.rows), Block::Text(reader.text)]);
    reader.blocks
}

/// All that is outside HTML's tables. A page that is no HTML stays as it is.
pub fn text(page: &str) -> String {
    if !is_html(page) {
        return page.into();
    }
    let texts = split(page)
        .into_iter()
        .map(|block| if let Block::Text(it) = block { it } else { "\n".into() });
    texts.collect()
}

#[derive(Default)]
struct Reader {
    blocks: Vec<Block>,
    text: String,
    rows: Table,
    is_in_cell: bool,
    open_lists: usize,
}

impl Reader {
    fn table_tag(&mut self, tag: &str) {
        if !matches!(tag.trim_start_matches('/'), "td" | "th" | "tr" | "table") {
            return;
        }
        let content = mem::take(&mut self.text);
        match self.rows.last_mut() {
            Some(row) if self.is_in_cell => row.push(content.trim().into()),
            _ if tag == "table" => self.blocks.push(Block::Text(content)),
            _ => {}
        }

        self.is_in_cell = tag == "td" || tag == "th";
        match tag {
            "tr" => self.rows.push(Vec::new()),
            "/table" => self.blocks.push(Block::Table(mem::take(&mut self.rows))),
            _ => {}
        }
    }

    /// Lists and headings become Markdown's.
    fn text_tag(&mut self, tag: &str) {
        match tag {
            "ul" | "ol" => self.open_lists += 1,
            "/ul" | "/ol" => self.open_lists = self.open_lists.saturating_sub(1),
            _ => {}
        }
        match tag {
            // 10<sup>9</sup> must not pass for 109.
            "sup" => self.text.push('^'),
            "q" | "/q" => self.text.push('"'),
            "li" if !self.is_in_cell => {
                self.text += &format!("\n{}- ", "  ".repeat(self.open_lists.clamp(1, 6) - 1));
            }
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" if !self.is_in_cell => self.text += "\n### ",
            "p" if self.text.ends_with("- ") => {}
            _ if LINE_TAGS.contains(&tag.trim_start_matches('/')) => self.text.push('\n'),
            _ => {}
        }
    }
}

/// Each run of text, with the name of the tag after it.
fn runs(html: &str) -> impl Iterator<Item = (&str, String)> {
    let mut remaining = Some(html);
    std::iter::from_fn(move || {
        let rest = remaining?;
        let found = rest.match_indices('<').find_map(|(at, _)| Some((at, tag(&rest[at..])?)));
        remaining = found.as_ref().map(|(at, (_, length))| &rest[at + length..]);
        Some(found.map_or((rest, String::new()), |(at, (name, _))| (&rest[..at], name)))
    })
}

/// The name and length of the tag at the start. Comments, scripts and styles count as one tag.
fn tag(text: &str) -> Option<(String, usize)> {
    let inside = text.strip_prefix('<')?;
    let through = |end: &str| text.find(end).map_or(text.len(), |at| at + end.len());
    let bare = inside.strip_prefix('/').unwrap_or(inside);
    let after = bare.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric());
    let name = inside[..inside.len() - after.len()].to_ascii_lowercase();
    match &*name {
        _ if inside.starts_with("!--") => Some(("!".into(), through("-->"))),
        _ if inside.starts_with('!') => Some(("!".into(), through(">"))),
        "script" | "style" => Some(("!".into(), through(&format!("</{name}>")))),
        _ if !bare.starts_with(|first: char| first.is_ascii_alphabetic()) => None,
        _ if !after.starts_with(['>', '/', ' ', '\t', '\r', '\n']) => None,
        _ => inside
            .find(['<', '>'])
            .filter(|&at| inside[at..].starts_with('>'))
            .map(|at| (name, at + 2)),
    }
}

pub fn unescape(text: &str) -> String {
    let mut parts = text.split('&');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let known = part.split_once(';').and_then(|(name, rest)| Some((entity(name)?, rest)));
        let (letter, rest) = known.unwrap_or(('&', part));
        plain.push(letter);
        plain += rest;
    }
    plain
}

fn entity(name: &str) -> Option<char> {
    let names =
        "lt gt amp quot apos nbsp ldquo rdquo lsquo rsquo minus times hellip middot le ge ne"
            .split(' ');
    match name.strip_prefix('#') {
        Some(code) => match code.strip_prefix(['x', 'X']) {
            Some(hex) => char::from_u32(u32::from_str_radix(hex, 16).ok()?),
            None => char::from_u32(code.parse().ok()?),
        },
        None => names
            .zip("<>&\"' “”‘’−×…·≤≥≠".chars())
            .find_map(|(known, it)| (known == name).then_some(it)),
    }
}
