//! WRONG: it looks for h only among the papers' own counts of citations.
//!
//! [0, 5, 5] has two papers with at least 2 citations, so h is 2, though no paper has exactly 2.

pub fn solution(citations: Vec<i32>) -> i32 {
    let papers_with = |least: i32| citations.iter().filter(|&&cited| cited >= least).count() as i32;

    // The mistake: the candidates should be all the numbers from 0 to the count of papers.
    citations.iter().copied().filter(|&h| papers_with(h) >= h).max().unwrap_or(0)
}
