//! WRONG: it reads a page line by line, and takes one address from each.
//!
//! The examples have each link on a line of its own, but nothing promises that.

use std::collections::HashMap;

const OWN_ADDRESS: &str = "<meta property=\"og:url\" content=\"";
const LINK: &str = "<a href=\"";

pub fn solution(word: String, pages: Vec<String>) -> i32 {
    let mut index_of = HashMap::new();
    for (index, page) in pages.iter().enumerate() {
        index_of.insert(addresses_after(page, OWN_ADDRESS)[0], index);
    }

    let mut scores = vec![0.0; pages.len()];
    for (index, page) in pages.iter().enumerate() {
        let base = count_word(page, &word) as f64;
        scores[index] += base;
        let links = addresses_after(page, LINK);
        for link in &links {
            if let Some(&target) = index_of.get(link) {
                scores[target] += base / links.len() as f64;
            }
        }
    }

    let mut best = 0;
    for (index, &score) in scores.iter().enumerate() {
        if score > scores[best] {
            best = index;
        }
    }
    best as i32
}

/// What stands between an `opening` and the next quotation mark.
fn addresses_after<'a>(page: &'a str, opening: &str) -> Vec<&'a str> {
    // The mistake: a second link on the same line is never seen.
    page.lines().filter_map(|line| line.split_once(opening)?.1.split('"').next()).collect()
}

fn count_word(page: &str, word: &str) -> usize {
    let words = page.split(|letter: char| !letter.is_ascii_alphabetic());
    words.filter(|found| found.eq_ignore_ascii_case(word)).count()
}
