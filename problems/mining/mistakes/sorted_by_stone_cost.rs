//! WRONG: it ranks the groups by what they cost with a stone pick, and by nothing else.
//!
//! Five irons and a last group of one diamond both cost 25, but only the diamond gains from a
//! diamond pick over an iron one.

const USES: usize = 5;
/// By pick, then by mineral, each in the order diamond, iron, stone.
const FATIGUE: [[i32; 3]; 3] = [[1, 1, 1], [5, 1, 1], [25, 5, 1]];

pub fn solution(picks: Vec<i32>, minerals: Vec<String>) -> i32 {
    let mut best_first = Vec::new();
    for (pick, &count) in picks.iter().enumerate() {
        best_first.extend(vec![pick; count as usize]);
    }

    let mut groups: Vec<[i32; 3]> =
        minerals.chunks(USES).take(best_first.len()).map(count_kinds).collect();
    // The mistake: a short last group can tie with a full one of softer minerals.
    groups.sort_by_key(|[diamonds, irons, stones]| -(25 * diamonds + 5 * irons + stones));

    let mut fatigue = 0;
    for (counts, pick) in groups.into_iter().zip(best_first) {
        for (kind, count) in counts.into_iter().enumerate() {
            fatigue += count * FATIGUE[pick][kind];
        }
    }
    fatigue
}

fn count_kinds(group: &[String]) -> [i32; 3] {
    let mut counts = [0; 3];
    for mineral in group {
        match mineral.as_str() {
            "diamond" => counts[0] += 1,
            "iron" => counts[1] += 1,
            _ => counts[2] += 1,
        }
    }
    counts
}
