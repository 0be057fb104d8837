//! HTML, as the site serves it and BaekjoonHub saves it, reduced to text and tables.

use super::blocks::{Block, Table};

const LINE_TAGS: [&str; 17] = [
    "p", "br", "div", "li", "ul", "ol", "pre", "h1", "h2", "h3", "h4", "h5", "h6", "table", "html",
    "body", "title",
];

/// A page starts a line with a tag. A copied table may have tags too, but inside its strings,
/// and there they must stay.
pub fn is_html(text: &str) -> bool {
    let is_row = |line: &str| line.trim().contains('\t') || line.trim_start().starts_with('|');
    let opens = |line: &str| {
        tag(line.trim_start()).is_some_and(|(name, _)| name == "!" || LINE_TAGS.contains(&&*name))
    };
    let has_table = text
        .lines()
        .any(|line| (opens(line) || !is_row(line)) && line.to_lowercase().contains("<table"));
    has_table && text.to_lowercase().contains("<td")
        || text.lines().any(opens) && !text.lines().any(is_row)
}

/// The tables, and between them the text, with a line for each paragraph.
pub fn split(html: &str) -> Vec<Block> {
    let (mut blocks, mut text, mut rows) = (Vec::new(), String::new(), Table::new());
    let mut is_in_cell = false;
    for (run, tag) in runs(html) {
        text += &unescape(run);
        let name = tag.trim_start_matches('/');
        if matches!(name, "td" | "th" | "tr" | "table") {
            let content = std::mem::take(&mut text);
            match rows.last_mut() {
                Some(row) if is_in_cell => row.push(content.trim().into()),
                _ if tag == "table" => blocks.push(Block::Text(content)),
                _ => {}
            }
            is_in_cell = tag == "td" || tag == "th";
        }
        match &*tag {
            "tr" => rows.push(Vec::new()),
            "/table" => blocks.push(Block::Table(std::mem::take(&mut rows))),
            // 10<sup>9</sup> must not pass for 109.
            "sup" => text.push('^'),
            _ if LINE_TAGS.contains(&name) => text.push('\n'),
            _ => {}
        }
    }
    blocks.extend([Block::Table(rows), Block::Text(text)]);
    blocks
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
        "lt gt amp quot apos nbsp ldquo rdquo lsquo rsquo minus times hellip middot".split(' ');
    match name.strip_prefix('#') {
        Some(code) => match code.strip_prefix(['x', 'X']) {
            Some(hex) => char::from_u32(u32::from_str_radix(hex, 16).ok()?),
            None => char::from_u32(code.parse().ok()?),
        },
        None => names
            .zip("<>&\"' “”‘’−×…·".chars())
            .find_map(|(known, it)| (known == name).then_some(it)),
    }
}
