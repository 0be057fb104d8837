//! TOO SLOW: it holds each query against every applicant.
//!
//! The answers are right, but 100,000 queries and 50,000 applicants make five billion pairs.

pub fn solution(info: Vec<String>, query: Vec<String>) -> Vec<i32> {
    let applicants: Vec<_> = info.iter().map(|line| parse(line)).collect();
    let mut counts = Vec::new();
    for line in &query {
        let (condition, least) = parse(line);
        let mut count = 0;
        // The mistake: nothing is grouped or sorted beforehand.
        for (items, score) in &applicants {
            let fits = |index: usize| condition[index] == "-" || condition[index] == items[index];
            if *score >= least && (0..4).all(fits) {
                count += 1;
            }
        }
        counts.push(count);
    }
    counts
}

/// The four items and the score of an applicant or of a query.
fn parse(line: &str) -> ([&str; 4], i32) {
    let words: Vec<&str> = line.split(' ').filter(|&word| word != "and").collect();
    let score = words[4].parse().expect("a line ends with a score");
    ([words[0], words[1], words[2], words[3]], score)
}
