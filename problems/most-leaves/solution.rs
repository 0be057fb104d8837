//! 리프 노드 수 최대화: a node with two children (a double) adds one leaf, and one with three (a
//! triple) adds two. Put the levels of doubles on top and try each number of them. Then place as
//! many triples as the budget allows, and spend the rest on doubles.
//!
//! Time O(log³ S) for the split limit S; memory O(1).

pub fn solution(dist_limit: i32, split_limit: i32) -> i32 {
    let mut best = 1;
    for twos in 0..=split_limit.ilog2() {
        let threes = (split_limit >> twos).ilog(3);
        best = best.max(most_leaves(i64::from(dist_limit), twos, threes));
    }
    best as i32
}

/// The most leaves with `twos` levels that split in two, above `threes` levels that split in three.
fn most_leaves(budget: i64, twos: u32, threes: u32) -> i64 {
    let triples_per_branch = (3_i64.pow(threes) - 1) / 2;
    // The fewest doubles that open enough branches for so many triples.
    let doubles_needed = |triples: i64| {
        let mut width = (triples + triples_per_branch - 1) / triples_per_branch;
        let mut doubles = 0;
        for _ in 0..twos {
            width = (width + 1) / 2;
            doubles += width;
        }
        doubles
    };

    let (mut low, mut high) = (0, 2_i64.pow(twos) * triples_per_branch);
    while low < high {
        let triples = (low + high + 1) / 2;
        if triples + doubles_needed(triples) <= budget {
            low = triples;
        } else {
            high = triples - 1;
        }
    }
    let doubles = (budget - low).min(2_i64.pow(twos) - 1);
    1 + doubles + 2 * low
}
