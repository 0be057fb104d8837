//! Trees and graphs, on nodes that are numbered from 0.

use std::collections::HashSet;

use super::Random;

type Edge = (usize, usize);

#[derive(Clone, Copy)]
enum Tree {
    Bushy,
    /// Each node hangs from one of the three before it.
    Deep,
    Chain,
    Star,
    Balanced,
    /// A chain that ends in a star.
    Broom,
}

const TREES: [Tree; 8] = {
    use Tree::*;
    [Bushy, Bushy, Bushy, Deep, Chain, Star, Balanced, Broom]
};

impl Random {
    /// The edges `(parent, child)` of a tree whose root is 0, in a random order. It may be bushy,
    /// deep, a chain, a star or balanced.
    pub fn tree(&mut self, nodes: usize) -> Vec<(usize, usize)> {
        let edges = self.tree_in_order(nodes, usize::MAX);
        self.renumbered(nodes, edges)
    }

    /// As [`tree`](Self::tree), with at most two children for each node.
    pub fn binary_tree(&mut self, nodes: usize) -> Vec<(usize, usize)> {
        let edges = self.tree_in_order(nodes, 2);
        self.renumbered(nodes, edges)
    }

    /// The edges of a connected graph, in a random order. No edge joins a node to itself, and no two
    /// join the same pair. `edges` is raised or lowered to a number that such a graph can have.
    pub fn graph(&mut self, nodes: usize, edges: usize) -> Vec<(usize, usize)> {
        let mut all = self.tree_in_order(nodes, usize::MAX);
        let pairs = nodes as u64 * nodes.saturating_sub(1) as u64 / 2;
        let count = (edges as u64).min(pairs) as usize;

        // Edges between near nodes keep a deep graph deep, and give it very many shortest paths.
        let width = self.pick(&[pairs, pairs, pairs.min(count as u64 * 3 / 2)]);
        let mut taken: HashSet<Edge> = all.iter().copied().collect();
        let mut extra = self.roll_distinct(count, width);
        extra.retain(|&rank| !taken.contains(&nth_pair(nodes, rank)));
        extra.truncate(count.saturating_sub(all.len()));

        for rolled in extra {
            // A replayed edge may be taken already.
            let mut rank = self.choose(rolled.into(), 0, i128::from(pairs) - 1) as u64;
            while !taken.insert(nth_pair(nodes, rank)) {
                rank = (rank + 1) % pairs;
            }
            all.push(nth_pair(nodes, rank));
        }

        let edges = self.renumbered(nodes, all).into_iter();
        edges.map(|(a, b)| if self.chance(0.5) { (b, a) } else { (a, b) }).collect()
    }

    /// A square table with `diagonal` on its diagonal, whose `[i][j]` equals its `[j][i]`.
    pub fn symmetric<T: Clone>(
        &mut self,
        side: usize,
        diagonal: T,
        mut cell: impl FnMut(&mut Self) -> T,
    ) -> Vec<Vec<T>> {
        // Drawing the whole square lets shrinking drop a row together with its column.
        let drawn = self.vec(side, |random| random.vec(side, &mut cell));
        let mirrored = |i: usize, j: usize| {
            if i == j { diagonal.clone() } else { drawn[i.min(j)][i.max(j)].clone() }
        };
        (0..side).map(|i| (0..side).map(|j| mirrored(i, j)).collect()).collect()
    }

    /// Each parent has a lower number than its children.
    fn tree_in_order(&mut self, nodes: usize, most_children: usize) -> Vec<Edge> {
        let shape = self.pick(&TREES);
        let mut children = vec![0; nodes];
        let mut first_with_room = 0;
        let mut edges = Vec::new();

        for child in 1..nodes {
            let rolled = match shape {
                Tree::Bushy => self.roll_index(child),
                Tree::Deep => child - 1 - self.roll_index(child.min(3)),
                Tree::Chain => child - 1,
                Tree::Star => 0,
                Tree::Balanced => (child - 1) / 2,
                Tree::Broom => (child - 1).min(nodes / 2),
            };
            // The latest node has no children yet, so this search ends.
            let mut parent = self.choose_index(rolled, child).max(first_with_room);
            while children[parent] == most_children {
                first_with_room += usize::from(parent == first_with_room);
                parent += 1;
            }
            children[parent] += 1;
            edges.push((parent, child));
        }
        edges
    }

    /// Node 0 stays. The others mostly get new numbers, so that their order means nothing.
    fn renumbered(&mut self, nodes: usize, mut edges: Vec<Edge>) -> Vec<Edge> {
        let mut numbers: Vec<usize> = (0..nodes).collect();
        if nodes > 0 && self.chance(0.8) {
            self.shuffle(&mut numbers[1..]);
        }
        self.shuffle(&mut edges);
        edges.into_iter().map(|(a, b)| (numbers[a], numbers[b])).collect()
    }
}

/// The pairs of nodes, with those whose numbers differ by 1 first, then by 2, and so on.
fn nth_pair(nodes: usize, rank: u64) -> Edge {
    // Counted from the end, the groups have 1, 2, 3, ... pairs.
    let from_end = nodes as u64 * (nodes as u64 - 1) / 2 - 1 - rank;
    let group = ((8 * from_end + 1).isqrt() - 1) / 2;
    let first = (from_end - group * (group + 1) / 2) as usize;
    (first, first + nodes - 1 - group as usize)
}
