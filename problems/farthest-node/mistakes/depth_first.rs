//! SLOW, BUT ACCEPTED: a depth-first search that visits a node again on each shorter way there.
//!
//! The distances come out right. But the first ways are long detours, so in a large, deep graph each
//! node is corrected thousands of times.

pub fn solution(n: i32, vertex: Vec<Vec<i32>>) -> i32 {
    let mut neighbours = vec![Vec::new(); n as usize + 1];
    for edge in &vertex {
        neighbours[edge[0] as usize].push(edge[1] as usize);
        neighbours[edge[1] as usize].push(edge[0] as usize);
    }

    let mut distances = vec![i32::MAX; neighbours.len()];
    // The mistake: with a queue in place of this stack, the first way would be the shortest.
    let mut stack = vec![(1, 0)];
    while let Some((node, distance)) = stack.pop() {
        if distance < distances[node] {
            distances[node] = distance;
            stack.extend(neighbours[node].iter().map(|&other| (other, distance + 1)));
        }
    }
    let farthest = distances[1..].iter().max();
    distances.iter().filter(|&distance| Some(distance) == farthest).count() as i32
}
