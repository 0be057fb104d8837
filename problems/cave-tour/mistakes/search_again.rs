//! TOO SLOW: it searches the cave from the entrance, again and again, until no new room opens.
//!
//! Where each branch opens only the next, that takes thousands of searches.

pub fn solution(n: i32, path: Vec<Vec<i32>>, order: Vec<Vec<i32>>) -> bool {
    let n = n as usize;
    let mut neighbours = vec![Vec::new(); n];
    for passage in &path {
        let (a, b) = (passage[0] as usize, passage[1] as usize);
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let mut required = vec![None; n];
    for pair in &order {
        required[pair[1] as usize] = Some(pair[0] as usize);
    }

    let mut is_visited = vec![false; n];
    let mut has_grown = true;
    while has_grown {
        has_grown = false;
        // The mistake: each round walks through all the rooms of the rounds before it.
        let mut stack = vec![(0, 0)];
        while let Some((room, parent)) = stack.pop() {
            if required[room].is_some_and(|earlier| !is_visited[earlier]) {
                continue;
            }
            has_grown |= !is_visited[room];
            is_visited[room] = true;
            let onward = neighbours[room].iter().filter(|&&next| next != parent);
            stack.extend(onward.map(|&next| (next, room)));
        }
    }
    !is_visited.contains(&false)
}
