//! 양과 늑대: walking back is free, so all that matters is the set of nodes visited so far. Search
//! over those sets, as bit masks, and enter each only once, in whatever order it was gathered.
//!
//! Time O(2ⁿ × n) at most; memory O(2ⁿ).

pub fn solution(info: Vec<i32>, edges: Vec<Vec<i32>>) -> i32 {
    let wolves: usize = (0..info.len()).filter(|&node| info[node] == 1).map(|node| 1 << node).sum();
    let sheep_in = |visited: usize| (visited & !wolves).count_ones();
    let wolves_in = |visited: usize| (visited & wolves).count_ones();

    let mut is_seen = vec![false; 1 << info.len()];
    let mut stack = vec![1];
    let mut most = 0;
    while let Some(visited) = stack.pop() {
        most = most.max(sheep_in(visited));

        // Any child of a visited node can come next, however far away it is.
        for edge in edges.iter().filter(|edge| visited & (1 << edge[0]) != 0) {
            let next = visited | (1 << edge[1]);
            if sheep_in(next) > wolves_in(next) && !is_seen[next] {
                is_seen[next] = true;
                stack.push(next);
            }
        }
    }
    most as i32
}
