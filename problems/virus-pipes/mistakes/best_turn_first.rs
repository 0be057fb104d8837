//! WRONG: it opens whichever kind infects the most right now.
//!
//! A small gain may open the way to a large one.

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
    let count = |nodes: &Vec<bool>| nodes.iter().filter(|&&infected| infected).count();
    for _ in 0..k {
        // The mistake: the other two choices are never followed up.
        let choices = (1..=3).map(|kind| spread(&pipes, &is_infected, kind));
        is_infected = choices.max_by_key(count).expect("there are three kinds");
    }
    count(&is_infected) as i32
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
