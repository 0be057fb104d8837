//! WRONG: it counts a piece of the middle part as it would a piece of any other.
//!
//! The middle part is all zeros, so a prefix that ends inside it gains nothing there.

pub fn solution(n: i32, l: i64, r: i64) -> i32 {
    (ones_in_first(r, n as u32) - ones_in_first(l - 1, n as u32)) as i32
}

/// The ones among the first `length` bits of string number `level`.
fn ones_in_first(length: i64, level: u32) -> i64 {
    if level == 0 {
        return length;
    }
    let part_length = 5_i64.pow(level - 1);
    let part_ones = 4_i64.pow(level - 1);
    let (whole_parts, rest) = (length / part_length, length % part_length);
    let parts_with_ones = if whole_parts > 2 { whole_parts - 1 } else { whole_parts };
    // The mistake: after exactly two whole parts, the rest has no ones.
    parts_with_ones * part_ones + ones_in_first(rest, level - 1)
}
