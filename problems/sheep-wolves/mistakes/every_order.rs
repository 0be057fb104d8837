//! SLOW, BUT ACCEPTED: it tries every order in which the nodes can be visited.
//!
//! Wolves cut most orders short. But seventeen sheep in a balanced tree have 800 million orders,
//! and only about a thousand different sets.

pub fn solution(info: Vec<i32>, edges: Vec<Vec<i32>>) -> i32 {
    let mut is_visited = vec![false; info.len()];
    is_visited[0] = true;
    gather(&info, &edges, &mut is_visited, 1, 0)
}

fn gather(
    info: &[i32],
    edges: &[Vec<i32>],
    is_visited: &mut [bool],
    sheep: i32,
    wolves: i32,
) -> i32 {
    if wolves >= sheep {
        return 0;
    }

    let mut most = sheep;
    for edge in edges {
        let (parent, child) = (edge[0] as usize, edge[1] as usize);
        if is_visited[parent] && !is_visited[child] {
            // The mistake: nothing remembers that this set of nodes has been searched before.
            is_visited[child] = true;
            most = most.max(gather(
                info,
                edges,
                is_visited,
                sheep + 1 - info[child],
                wolves + info[child],
            ));
            is_visited[child] = false;
        }
    }
    most
}
