//! 섬의 개수 by the textbook union-find: every land cell starts as an island of its own, and each
//! pair of neighbours that joins two different islands takes one away.
//!
//! Time nearly O(rows × cols), memory O(rows × cols).

pub fn solution(grid: Vec<Vec<char>>) -> i32 {
    let cols = grid.first().map_or(0, Vec::len);
    let mut sets = DisjointSets::new(grid.len() * cols);
    let mut islands = 0;

    for row in 0..grid.len() {
        for col in 0..cols {
            if grid[row][col] == '0' {
                continue;
            }
            islands += 1;

            // Looking up and left meets every pair of neighbours once.
            let cell = row * cols + col;
            if row > 0 && grid[row - 1][col] == '1' && sets.union(cell, cell - cols) {
                islands -= 1;
            }
            if col > 0 && grid[row][col - 1] == '1' && sets.union(cell, cell - 1) {
                islands -= 1;
            }
        }
    }
    islands
}

/// Each set is a tree, and is known by its root, which is its own parent.
struct DisjointSets {
    parent: Vec<usize>,
    /// The size of the set, for a root.
    size: Vec<usize>,
}

impl DisjointSets {
    fn new(count: usize) -> Self {
        Self { parent: (0..count).collect(), size: vec![1; count] }
    }

    /// Path compression: each item on the way is hung from the root, so the next search is short.
    fn find(&mut self, item: usize) -> usize {
        if self.parent[item] != item {
            self.parent[item] = self.find(self.parent[item]);
        }
        self.parent[item]
    }

    /// Union by size: the smaller tree goes under the larger, so trees stay O(log n) deep.
    /// False if the two were in one set already.
    fn union(&mut self, one: usize, other: usize) -> bool {
        let mut larger = self.find(one);
        let mut smaller = self.find(other);
        if larger == smaller {
            return false;
        }

        if self.size[larger] < self.size[smaller] {
            std::mem::swap(&mut larger, &mut smaller);
        }
        self.parent[smaller] = larger;
        self.size[larger] += self.size[smaller];
        true
    }
}
