//! 지게차와 크레인: put a ring of empty cells round the store, so that the outside is one connected
//! area. For each forklift request, search it afresh from a corner, and take the containers of that
//! kind which the search runs into.
//!
//! Time O(nm) for each request; memory O(nm).

use std::collections::VecDeque;

const EMPTY: u8 = b'.';
const DIRECTIONS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

pub fn solution(storage: Vec<String>, requests: Vec<String>) -> i32 {
    let (n, m) = (storage.len(), storage[0].len());
    let mut yard = vec![vec![EMPTY; m + 2]; n + 2];
    for (row, line) in storage.iter().enumerate() {
        yard[row + 1][1..=m].copy_from_slice(line.as_bytes());
    }

    for request in &requests {
        let kind = request.as_bytes()[0];
        if request.len() == 1 {
            use_forklift(&mut yard, kind);
        } else {
            use_crane(&mut yard, kind);
        }
    }
    yard.iter().flatten().filter(|&&cell| cell != EMPTY).count() as i32
}

fn use_crane(yard: &mut [Vec<u8>], kind: u8) {
    for cell in yard.iter_mut().flatten() {
        if *cell == kind {
            *cell = EMPTY;
        }
    }
}

fn use_forklift(yard: &mut [Vec<u8>], kind: u8) {
    let (rows, cols) = (yard.len(), yard[0].len());
    let mut is_seen = vec![vec![false; cols]; rows];
    is_seen[0][0] = true;
    let mut queue = VecDeque::from([(0_usize, 0_usize)]);
    while let Some((row, col)) = queue.pop_front() {
        for (down, right) in DIRECTIONS {
            let (r, c) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            if r >= rows || c >= cols || is_seen[r][c] {
                continue;
            }
            is_seen[r][c] = true;
            if yard[r][c] == EMPTY {
                queue.push_back((r, c));
            } else if yard[r][c] == kind {
                // Seen but not queued, so this request reaches nothing behind it.
                yard[r][c] = EMPTY;
            }
        }
    }
}
