use crate::support::{costs, for_seeds};

#[test]
fn both_find_the_cheapest_costs() {
    let traced = [vec![(1, 5), (2, 1)], vec![(3, 4)], vec![(1, 2)], vec![]];
    assert_eq!(dijkstra(&traced, 0), [0, 3, 1, 7]);
    for_seeds(|random| {
        let n = random.size(1..7);
        let roads = [random.edges(n), random.edges(n)].concat();
        let mut graph = vec![Vec::new(); n];
        roads.iter().for_each(|&(from, to, cost)| graph[from].push((to, cost)));
        let table = floyd_warshall(n, &roads);
        for start in 0..n {
            let least = costs(n, &roads, start);
            let least: Vec<_> = least.iter().map(|cost| cost.unwrap_or(INFINITY)).collect();
            assert_eq!(dijkstra(&graph, start), least, "{roads:?}");
            assert_eq!(table[start], least, "{roads:?}");
        }
    });
}
