//! 섬의 개수 by runs: each run of land in a row starts as an island of its own, and every contact
//! that joins two different islands takes one away. With rows packed into bits, a few operations
//! find the runs and the contacts of 64 cells at once.
//!
//! ```text
//! above     ##..###.#     runs 0, 1, 2
//! row       .####.#..     runs 3, 4
//! contacts  .#..#.#..     0-3, 1-3, 1-4     5 runs - 3 joins = 2 islands
//! ```
//!
//! Time nearly O(rows × cols / 64 + runs) after reading the grid; memory O(cols), for two rows.

pub fn solution(grid: Vec<Vec<char>>) -> i32 {
    let mut islands = 0;
    let mut above = Vec::new();
    let mut runs = Runs::default();
    for line in &grid {
        let row: Vec<u64> = line.chunks(64).map(pack).collect();
        // A repeated row only makes each run taller.
        if row == above {
            continue;
        }
        let runs_above = runs.to_parent.len();
        let new_runs: usize = starts(row.iter().copied()).map(count).sum();
        runs.to_parent.resize(runs_above + new_runs, 0);
        let joins = join_contacts(&mut runs, &above, &row, runs_above);
        islands = islands + new_runs - joins;
        runs.to_parent.drain(..runs_above);
        if joins > 0 {
            runs.flatten();
        }
        above = row;
    }
    islands as i32
}

/// Bit i is set if cell i is land. '1' is odd and '0' is even.
fn pack(cells: &[char]) -> u64 {
    let mut bytes = [0; 64];
    for (byte, &cell) in bytes.iter_mut().zip(cells) {
        *byte = cell as u8 & 1;
    }
    // The product gathers the low bits of eight bytes in its top byte.
    let gather = |eight: &[u8]| {
        u64::from_le_bytes(eight.try_into().unwrap()).wrapping_mul(0x0102_0408_1020_4080) >> 56
    };
    bytes.chunks_exact(8).rev().fold(0, |word, eight| (word << 8) | gather(eight))
}

/// Keeps the first bit of each run of ones, across the words' borders.
fn starts(words: impl Iterator<Item = u64>) -> impl Iterator<Item = u64> {
    words.scan(0, |carry, word| {
        let left_neighbours = (word << 1) | *carry;
        *carry = word >> 63;
        Some(word & !left_neighbours)
    })
}

fn count(bits: u64) -> usize {
    bits.count_ones() as usize
}

/// Joins the runs that touch, from left to right, and tells how many islands that took away.
fn join_contacts(runs: &mut Runs, above: &[u64], row: &[u64], runs_above: usize) -> usize {
    let contacts = starts(above.iter().zip(row).map(|(upper, lower)| upper & lower));
    let run_starts = starts(above.iter().copied()).zip(starts(row.iter().copied()));
    let (mut next_upper, mut next_lower, mut joins) = (0, runs_above, 0);
    for (mut contacts, (upper_starts, lower_starts)) in contacts.zip(run_starts) {
        while contacts != 0 {
            // A cell belongs to the last run that started at or before it.
            let so_far = contacts ^ (contacts - 1);
            let upper = next_upper + count(upper_starts & so_far) - 1;
            let lower = next_lower + count(lower_starts & so_far) - 1;
            joins += usize::from(runs.join(upper, lower));
            contacts &= contacts - 1;
        }
        next_upper += count(upper_starts);
        next_lower += count(lower_starts);
    }
    joins
}

/// Union-find over the runs of two rows. A parent is always a later run and is stored as a
/// distance, so the upper row can be dropped without renumbering the lower.
#[derive(Default)]
struct Runs {
    /// Zero for a root.
    to_parent: Vec<u32>,
}

impl Runs {
    fn parent(&self, run: usize) -> usize {
        run + self.to_parent[run] as usize
    }

    /// `latest` is the last run touched so far, and so its own root. False if already joined.
    fn join(&mut self, run: usize, latest: usize) -> bool {
        let first = self.parent(run);
        // Two more steps nearly always reach the root, and cost less than a mispredicted loop.
        let mut root = self.parent(self.parent(first));
        while self.to_parent[root] != 0 {
            root = self.parent(root);
        }
        self.to_parent[first] = (latest - first) as u32;
        self.to_parent[root] = (latest - root) as u32;
        root != latest
    }

    /// Points each run straight at its root.
    fn flatten(&mut self) {
        for run in (0..self.to_parent.len()).rev() {
            let parent = self.parent(run);
            self.to_parent[run] += self.to_parent[parent];
        }
    }
}
