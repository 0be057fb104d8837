//! 모두 0으로 만들기, edge by edge: cut one, and whatever one side weighs has to cross the cut.
//!
//! Time O(n²), memory O(n).

pub fn solution(a: Vec<i32>, edges: Vec<Vec<i32>>) -> i64 {
    if a.iter().copied().map(i64::from).sum::<i64>() != 0 {
        return -1;
    }
    let mut neighbours = vec![Vec::new(); a.len()];
    for edge in &edges {
        neighbours[edge[0] as usize].push(edge[1] as usize);
        neighbours[edge[1] as usize].push(edge[0] as usize);
    }
    let weight_of_one_side = |cut: &Vec<i32>| {
        let (mut weight, mut stack) = (0, vec![(cut[0] as usize, cut[1] as usize)]);
        while let Some((node, from)) = stack.pop() {
            weight += i64::from(a[node]);
            stack.extend(neighbours[node].iter().filter(|&&to| to != from).map(|&to| (to, node)));
        }
        weight
    };
    edges.iter().map(weight_of_one_side).map(i64::abs).sum()
}
