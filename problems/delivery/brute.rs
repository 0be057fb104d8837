//! 배달 by trying every road in both directions, once for each village: a quickest way has fewer
//! roads than there are villages. This is the Bellman-Ford algorithm.
//!
//! Time O(V × E) and memory O(V), for V villages and E roads.

const NEVER: i32 = 1_000_000_000;

pub fn solution(n: i32, road: Vec<Vec<i32>>, k: i32) -> i32 {
    let mut quickest = vec![NEVER; n as usize + 1];
    quickest[1] = 0;

    for _ in 0..n {
        for row in &road {
            let (a, b, time) = (row[0] as usize, row[1] as usize, row[2]);
            quickest[a] = quickest[a].min(quickest[b] + time);
            quickest[b] = quickest[b].min(quickest[a] + time);
        }
    }
    quickest.iter().filter(|&&time| time <= k).count() as i32
}
