//! WRONG: it tries the orders of the three kinds, and never opens a kind again.
//!
//! A pipe that was opened too early may be worth opening once the virus has reached it.

/// For each node, its neighbours and the kinds of the pipes to them.
type Pipes = [Vec<(usize, i32)>];

pub fn solution(n: i32, infection: i32, edges: Vec<Vec<i32>>, k: i32) -> i32 {
    let mut pipes = vec![Vec::new(); n as usize];
    for edge in &edges {
        let (x, y, kind) = (edge[0] as usize - 1, edge[1] as usize - 1, edge[2]);
        pipes[x].push((y, kind));
        pipes[y].push((x, kind));
    }
    let mut is_infected = vec![false; n as usize];
    is_infected[infection as usize - 1] = true;
    most_infected(&pipes, &is_infected, 0, k) as i32
}

fn most_infected(pipes: &Pipes, is_infected: &[bool], used_kinds: i32, turns: i32) -> usize {
    let mut best = is_infected.iter().filter(|&&infected| infected).count();
    if turns > 0 {
        // The mistake: only the kind of the turn just before is useless.
        for kind in (1..=3).filter(|&kind| used_kinds & (1 << kind) == 0) {
            let after = spread(pipes, is_infected, kind);
            best = best.max(most_infected(pipes, &after, used_kinds | (1 << kind), turns - 1));
        }
    }
    best
}

fn spread(pipes: &Pipes, before: &[bool], open_kind: i32) -> Vec<bool> {
    let mut is_infected = before.to_vec();
    let mut stack: Vec<usize> = (0..before.len()).filter(|&node| before[node]).collect();
    while let Some(node) = stack.pop() {
        for &(next, kind) in &pipes[node] {
            if kind == open_kind && !is_infected[next] {
                is_infected[next] = true;
                stack.push(next);
            }
        }
    }
    is_infected
}
