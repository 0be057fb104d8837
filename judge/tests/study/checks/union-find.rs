use crate::support::{for_seeds, group, subsets};

#[test]
fn the_groups_are_those_of_the_edges_so_far() {
    for_seeds(|random| {
        let n = random.size(1..8);
        let (edges, mut groups) = (random.edges(n), UnionFind::new(n));
        for (at, &(a, b, _)) in edges.iter().enumerate() {
            assert_eq!(groups.union(a, b), !group(n, &edges[..at], a).contains(&b), "{edges:?}");
            let root = groups.find(a);
            let members: Vec<_> = (0..n).filter(|&node| groups.find(node) == root).collect();
            assert_eq!(members, group(n, &edges[..=at], a), "{edges:?}");
            assert_eq!(groups.size[root], members.len());
        }
    });
}

#[test]
fn no_set_of_edges_connects_all_for_less() {
    assert_eq!(kruskal(4, vec![(0, 1, 1), (2, 3, 2), (1, 2, 3), (0, 3, 4)]), Some(6));
    for_seeds(|random| {
        let n = random.size(1..6);
        let edges = random.edges(n);
        let trees = subsets(&edges).into_iter().filter(|set| set.len() == n - 1);
        let spanning = trees.filter(|set| group(n, set, 0).len() == n);
        let least = spanning.map(|set| set.iter().map(|edge| edge.2).sum()).min();
        assert_eq!(kruskal(n, edges.clone()), least, "{edges:?}");
    });
}
