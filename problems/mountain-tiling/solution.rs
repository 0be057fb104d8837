//! 산 모양 타일링: go from left to right, one downward triangle at a time. It stays alone, or forms a
//! rhombus to the left, to the right or with its top. All that the next one needs to know is whether
//! the bottom triangle between them has been taken.
//!
//! Time O(n); memory O(1).

const MODULUS: i32 = 10_007;

pub fn solution(n: i32, tops: Vec<i32>) -> i32 {
    // The tilings so far, by the state of the bottom triangle at their right end.
    let mut free = 1;
    let mut taken = 0;

    for &top in &tops[..n as usize] {
        // Staying alone or joining the top always works; going left needs a free triangle.
        let next_free = (free + taken) * (1 + top) + free;
        // Going right always works too, and takes the next triangle.
        let next_taken = free + taken;

        free = next_free % MODULUS;
        taken = next_taken % MODULUS;
    }
    (free + taken) % MODULUS
}
