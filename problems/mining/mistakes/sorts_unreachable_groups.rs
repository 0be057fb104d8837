//! WRONG: it sorts all the groups, even those that the picks never reach.
//!
//! With one stone pick, five stones and then a diamond, it mines the diamond and not the stones.

const USES: usize = 5;
/// By pick, then by mineral, each in the order diamond, iron, stone.
const FATIGUE: [[i32; 3]; 3] = [[1, 1, 1], [5, 1, 1], [25, 5, 1]];

pub fn solution(picks: Vec<i32>, minerals: Vec<String>) -> i32 {
    let mut best_first = Vec::new();
    for (pick, &count) in picks.iter().enumerate() {
        best_first.extend(vec![pick; count as usize]);
    }

    // The mistake: only as many groups as there are picks can be mined.
    let mut groups: Vec<[i32; 3]> = minerals.chunks(USES).map(count_kinds).collect();
    groups.sort_unstable_by(|a, b| b.cmp(a));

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
