use crate::support::{costs, for_seeds, group};

#[test]
fn each_cell_gets_its_least_distance() {
    let ring = [vec!['.'; 3], vec!['.', '#', '.'], vec!['.'; 3]];
    assert_eq!(bfs(&ring, (0, 0)), [[0, 1, 2], [1, -1, 3], [2, 3, 4]]);
    for_seeds(|random| {
        let grid = random.grid("...#");
        let (cells, cols) = (grid.concat(), grid[0].len());
        let pairs = (0..cells.len()).flat_map(|a| (0..cells.len()).map(move |b| (a, b, 1)));
        let is_step = |&(a, b, _): &(usize, usize, i64)| {
            cells[b] == '.' && (a / cols).abs_diff(b / cols) + (a % cols).abs_diff(b % cols) == 1
        };
        let start = random.size(0..cells.len());
        let least = costs(cells.len(), &pairs.filter(is_step).collect::<Vec<_>>(), start);
        let least: Vec<_> = least.iter().map(|cost| cost.unwrap_or(-1) as i32).collect();
        assert_eq!(bfs(&grid, (start / cols, start % cols)).concat(), least, "{grid:?}");
    });
}

#[test]
fn each_group_is_measured_once() {
    for_seeds(|random| {
        let n = random.size(1..9);
        let edges = random.edges(n);
        let groups = (0..n).map(|node| (node, group(n, &edges, node)));
        let sizes = groups.filter(|(node, group)| group[0] == *node).map(|(_, group)| group.len());
        let pairs: Vec<_> = edges.iter().map(|&(a, b, _)| (a, b)).collect();
        assert_eq!(group_sizes(n, &pairs), sizes.collect::<Vec<_>>(), "{pairs:?}");
    });
}
