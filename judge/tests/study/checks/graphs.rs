use crate::support::{for_seeds, is_distinct, sequences};

#[test]
fn an_order_is_found_whenever_there_is_one() {
    assert_eq!(topological_order(&[vec![2], vec![2, 3], vec![3], vec![]]), Some(vec![0, 1, 2, 3]));
    for_seeds(|random| {
        let n = random.size(1..5);
        let mut graph = vec![Vec::new(); n];
        for (from, to, _) in random.edges(n).into_iter().filter(|edge| edge.0 != edge.1) {
            graph[from].push(to);
        }
        let mut orders = sequences(n, n);
        orders.retain(|order| {
            let leads_back = |at: usize| graph[order[at]].iter().any(|it| order[..at].contains(it));
            is_distinct(order) && !(0..n).any(leads_back)
        });
        let found = topological_order(&graph);
        assert!(found.map_or(orders.is_empty(), |order| orders.contains(&order)), "{graph:?}");
    });
}

/// The first route in dictionary order that uses all the tickets, which are sorted.
fn first_route(tickets: &[(usize, usize)], start: usize) -> Option<Vec<usize>> {
    if tickets.is_empty() {
        return Some(vec![start]);
    }
    (0..tickets.len()).filter(|&at| tickets[at].0 == start).find_map(|at| {
        let rest = [&tickets[..at], &tickets[at + 1..]].concat();
        Some([vec![start], first_route(&rest, tickets[at].1)?].concat())
    })
}

#[test]
fn the_path_is_the_first_that_backtracking_finds() {
    assert_eq!(euler_path(vec![vec![2, 1], vec![], vec![0]], 0), [0, 2, 0, 1]);
    for_seeds(|random| {
        let route = random.list(1..10, |random| random.size(0..4));
        let mut tickets: Vec<_> = route.windows(2).map(|pair| (pair[0], pair[1])).collect();
        tickets.sort();
        let mut graph = vec![Vec::new(); 4];
        tickets.iter().rev().for_each(|&(from, to)| graph[from].push(to));
        assert_eq!(Some(euler_path(graph, route[0])), first_route(&tickets, route[0]));
    });
}
