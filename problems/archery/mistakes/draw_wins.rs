//! WRONG: it accepts a plan whose lead is 0.
//!
//! A draw goes to the rival, so the answer is then [-1].

pub fn solution(n: i32, info: Vec<i32>) -> Vec<i32> {
    let mut best = None;
    for taken in 0..1 << 10 {
        let mut arrows_by_score = [0; 11];
        let mut lead = 0;
        for score in 1..=10 {
            if taken & (1 << (score - 1)) != 0 {
                arrows_by_score[score] = info[10 - score] + 1;
                lead += score as i32;
            } else if info[10 - score] > 0 {
                lead -= score as i32;
            }
        }

        arrows_by_score[0] = n - arrows_by_score.iter().sum::<i32>();
        // The mistake: the lead must be above 0.
        if arrows_by_score[0] >= 0 && lead >= 0 {
            best = best.max(Some((lead, arrows_by_score)));
        }
    }
    best.map_or(vec![-1], |(_, arrows)| arrows.into_iter().rev().collect())
}
