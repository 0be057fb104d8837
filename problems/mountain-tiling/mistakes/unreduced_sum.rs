//! WRONG: it reduces both counts at every step, but not their sum at the end.
//!
//! Two remainders can add up to more than the modulus. In the examples they happen not to.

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
    // The mistake: no `% MODULUS` here.
    free + taken
}
