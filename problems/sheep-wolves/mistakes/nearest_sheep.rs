//! WRONG: it always fetches the sheep that has the fewest new wolves before it.
//!
//! That sheep may be alone, and use up the wolves that a larger flock further down would have needed.

pub fn solution(info: Vec<i32>, edges: Vec<Vec<i32>>) -> i32 {
    let mut parents = vec![0; info.len()];
    for edge in &edges {
        parents[edge[1] as usize] = edge[0] as usize;
    }

    let mut is_visited = vec![false; info.len()];
    is_visited[0] = true;
    let (mut sheep, mut wolves) = (1, 0);
    loop {
        let way_to = |node: usize| -> Vec<usize> {
            let upward = std::iter::successors(Some(node), |&node| Some(parents[node]));
            upward.take_while(|&node| !is_visited[node]).collect()
        };
        let waiting = (0..info.len()).filter(|&node| info[node] == 0 && !is_visited[node]);
        // The mistake: only the cheapest way is tried. It has one sheep, at its end.
        let way = waiting.map(way_to).min_by_key(Vec::len);
        let Some(way) = way.filter(|way| wolves + way.len() - 1 < sheep) else {
            return sheep as i32;
        };

        wolves += way.len() - 1;
        sheep += 1;
        way.into_iter().for_each(|node| is_visited[node] = true);
    }
}
