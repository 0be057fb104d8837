//! WRONG: it grows one side of the cut in a single pass over the wires.
//!
//! A wire that is listed before either of its towers has joined is never looked at again. Cut
//! [1, 2] out of [[1, 2], [4, 5], [2, 3], [3, 4]], and tower 5 is counted on the wrong side.

pub fn solution(n: i32, wires: Vec<Vec<i32>>) -> i32 {
    let mut least = n;
    for cut in &wires {
        let mut has_joined = vec![false; n as usize + 1];
        has_joined[cut[1] as usize] = true;

        // The mistake: the pass would have to be repeated until nothing changes.
        for wire in wires.iter().filter(|&wire| wire != cut) {
            let (a, b) = (wire[0] as usize, wire[1] as usize);
            if has_joined[a] || has_joined[b] {
                has_joined[a] = true;
                has_joined[b] = true;
            }
        }

        let size = has_joined.iter().filter(|&&joined| joined).count() as i32;
        least = least.min((n - 2 * size).abs());
    }
    least
}
