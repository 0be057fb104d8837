//! 양궁대회: to take a ring, one arrow more than the rival's is enough, and any other arrow there is
//! wasted. So a plan is just a set of rings to take, and there are 2¹⁰. Spare arrows go to the 0,
//! which the tie-break likes best.
//!
//! Time O(2¹⁰ × 10); memory O(1).

const RINGS: usize = 10;

pub fn solution(n: i32, info: Vec<i32>) -> Vec<i32> {
    // Arrays compare from their first item, so with the 0 first the greater one wins a tie.
    let mut best: Option<(i32, [i32; RINGS + 1])> = None;

    for taken in 0..1 << RINGS {
        let mut arrows_by_score = [0; RINGS + 1];
        let mut lead = 0;
        for score in 1..=RINGS {
            let rival = info[RINGS - score];
            if taken & (1 << (score - 1)) != 0 {
                arrows_by_score[score] = rival + 1;
                lead += score as i32;
            } else if rival > 0 {
                lead -= score as i32;
            }
        }

        let spare = n - arrows_by_score.iter().sum::<i32>();
        if spare >= 0 && lead > 0 {
            arrows_by_score[0] = spare;
            best = best.max(Some((lead, arrows_by_score)));
        }
    }

    match best {
        Some((_, arrows_by_score)) => arrows_by_score.into_iter().rev().collect(),
        None => vec![-1],
    }
}
