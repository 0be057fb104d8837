//! 섬의 개수 by runs: the union-find of `disjoint_sets.rs`, with a set for a whole run of land in
//! a row and not for each cell. With rows packed into bits, a few operations sort out 64 cells.
//!
//! A run's label is kept at the column where it starts. So a run that starts where the run above
//! does has its label already, and costs nothing. That leaves three kinds of start:
//!
//! ```text
//! above   ####..##.#      a: a lower start under water is a new island, with a new label
//! row     ..##.#####      b: a lower start under an earlier run takes that run's label
//!           b  ac  c      c: an upper start over an earlier run joins the two
//! ```
//!
//! Time nearly O(rows × cols / 64 + runs) after reading the grid, memory O(cols + runs).

pub fn solution(grid: Vec<Vec<char>>) -> i32 {
    let width = grid.first().map_or(0, Vec::len);
    let mut islands = Islands { count: 0, label_at: vec![0; width], parent: Vec::new() };

    let water = vec![0; width.div_ceil(64)];
    let mut packed_rows = grid.iter().map(|line| line.chunks(64).map(pack).collect());
    let mut above = water.clone();
    let mut row: Vec<u64> = packed_rows.next().unwrap_or_default();

    for below in packed_rows.chain([water]) {
        if row != above {
            islands.add_row(&above, &row, &below);
        }
        above = row;
        row = below;
    }
    islands.count as i32
}

/// Bit i is set if cell i is land.
fn pack(cells: &[char]) -> u64 {
    let bits_of = |half: &[char]| {
        let bits = half.iter().enumerate().map(|(at, &cell)| u32::from(cell == '1') << at);
        u64::from(bits.fold(0, |all, bit| all | bit))
    };
    // The arms do the same, but where it knows the length the compiler takes four cells at a time.
    match cells.len() {
        64 => bits_of(&cells[..32]) | (bits_of(&cells[32..]) << 32),
        _ => cells.chunks(32).rev().fold(0, |word, half| (word << 32) | bits_of(half)),
    }
}

struct Islands {
    count: u32,
    /// The label of the latest run that started in each column.
    label_at: Vec<u32>,
    /// The union-find over the labels. A root is its own parent.
    parent: Vec<u32>,
}

impl Islands {
    fn add_row(&mut self, above: &[u64], row: &[u64], below: &[u64]) {
        let mut upper = Word::default();
        let mut lower = Word::default();
        for index in 0..row.len() {
            upper = upper.next(above[index], 64 * index);
            lower = lower.next(row[index], 64 * index);
            if upper.starts != lower.starts {
                self.add_word(&upper, &lower, below[index]);
            }
        }
    }

    fn add_word(&mut self, upper: &Word, lower: &Word, below: u64) {
        let under_water = lower.starts & !upper.land;
        self.count += under_water.count_ones();
        // Nothing will ask for the label of a lone cell. The last bit's neighbour is not known yet.
        let has_neighbour = (lower.land >> 1) | (1 << 63) | below;
        for col in lower.columns(under_water & has_neighbour) {
            self.label_at[col] = self.parent.len() as u32;
            self.parent.push(self.label_at[col]);
        }

        for col in lower.columns(lower.starts & upper.land & !upper.starts) {
            self.label_at[col] = self.label_at[upper.start_of_run(col)];
        }

        for col in upper.columns(upper.starts & lower.land & !lower.starts) {
            self.join(self.label_at[col], self.label_at[lower.start_of_run(col)]);
        }
    }

    fn join(&mut self, one: u32, other: u32) {
        let one = self.root(one);
        let other = self.root(other);
        self.count -= u32::from(one != other);
        self.parent[one.max(other) as usize] = one.min(other);
    }

    fn root(&mut self, label: u32) -> u32 {
        // Two steps nearly always reach the root, and cost less than a mispredicted loop.
        let mut root = self.parent[self.parent[label as usize] as usize];
        while self.parent[root as usize] != root {
            self.parent[root as usize] = self.parent[self.parent[root as usize] as usize];
            root = self.parent[root as usize];
        }
        self.parent[label as usize] = root;
        root
    }
}

/// 64 cells of a row.
#[derive(Default)]
struct Word {
    first_col: usize,
    land: u64,
    /// The first cell of each run.
    starts: u64,
    /// The column of the last start in any word before this one.
    earlier_start: usize,
}

impl Word {
    fn next(&self, land: u64, first_col: usize) -> Word {
        let has_land_to_the_left = (land << 1) | (self.land >> 63);
        let starts = land & !has_land_to_the_left;
        Word { first_col, land, starts, earlier_start: self.start_of_run(self.first_col + 63) }
    }

    /// A cell belongs to the last run that started at or before it.
    fn start_of_run(&self, col: usize) -> usize {
        match self.starts << (63 - col % 64) {
            0 => self.earlier_start,
            so_far => col - so_far.leading_zeros() as usize,
        }
    }

    fn columns(&self, mut bits: u64) -> impl Iterator<Item = usize> + '_ {
        std::iter::from_fn(move || {
            let lowest = (bits != 0).then(|| bits.trailing_zeros())?;
            bits &= bits - 1;
            Some(self.first_col + lowest as usize)
        })
    }
}
