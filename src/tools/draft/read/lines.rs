//! Finds the limits among a page's lines, and undoes what copying did to them.

use std::collections::BTreeMap;

use crate::tools::page::headings::{self, Heading, Line};

#[derive(Default)]
pub struct Sections {
    /// What comes before the limits, which says what the parameters are.
    pub statement: Vec<String>,
    pub limits: Vec<String>,
    /// Numbers such as `105`, each with the power that `limits` has in its place.
    pub guessed_powers: BTreeMap<String, String>,
}

pub fn split(lines: &[String]) -> Sections {
    let has_exponents = lines.iter().any(|line| line.contains('^'));
    let mut sections = Sections::default();
    for Line { under, text, .. } in headings::outline(lines).into_iter().filter(|it| !it.is_heading)
    {
        let line = without_bullet(text).to_owned();
        match under {
            _ if !line.contains(char::is_alphanumeric) => {}
            Heading::Statement => sections.statement.push(line),
            Heading::Limits if has_exponents => sections.limits.push(line),
            Heading::Limits => {
                let line = with_lost_exponents(&line, &mut sections.guessed_powers);
                sections.limits.push(line);
            }
            _ => {}
        }
    }
    sections
}

fn without_bullet(line: &str) -> &str {
    let mut inner =
        ["- ", "* ", "• ", "· ", "◦ "].iter().filter_map(|it| line.trim().strip_prefix(it));
    inner.next().unwrap_or(line).trim()
}

/// A browser copies 10⁹ as `109`, and 2³¹ - 1 as `231 - 1`. A power is the likelier meaning.
fn with_lost_exponents(line: &str, guessed: &mut BTreeMap<String, String>) -> String {
    let mut restored = String::new();
    let mut rest = line;
    while let Some(start) = rest.find(|letter: char| letter.is_ascii_digit()) {
        restored += &rest[..start];
        let after = rest[start..].trim_start_matches(|letter: char| letter.is_ascii_digit());
        let digits = &rest[start..rest.len() - after.len()];
        let power = exponent(&restored, digits, after);
        restored += power.as_deref().unwrap_or(digits);
        guessed.extend(power.map(|power| (digits.into(), power)));
        rest = after;
    }
    restored + rest
}

fn exponent(before: &str, digits: &str, after: &str) -> Option<String> {
    let is_part_of_more = before
        .ends_with(|it: char| it.is_ascii_alphabetic() || ",.\"_".contains(it))
        || matches!(after.as_bytes(), [b',' | b'.', b'0'..=b'9', ..]);
    let is_type_limit = before.ends_with('-') || after.trim_start().starts_with('-');

    match (digits.strip_prefix("10").map(str::parse), digits) {
        _ if is_part_of_more || digits.starts_with("100") => None,
        (Some(Ok(power @ 3..=18_u8)), _) => Some(format!("10^{power}")),
        (_, "231" | "232" | "263") if is_type_limit => Some(format!("2^{}", &digits[1..])),
        _ => None,
    }
}

/// Without what stands in parentheses, unless that is the arguments of `min` or `max`.
pub fn without_remarks(line: &str) -> String {
    let Some((before, rest)) = line.split_once('(') else { return line.into() };
    match rest.split_once(')') {
        Some((_, after)) if !["min", "max"].iter().any(|it| before.trim_end().ends_with(it)) => {
            before.to_owned() + &without_remarks(after)
        }
        _ => line.into(),
    }
}
