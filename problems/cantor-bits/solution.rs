//! 유사 칸토어 비트열: string n is five parts, all copies of string n − 1 but for the middle one, which
//! is zeros. So a prefix is some whole parts and a prefix of one more, which recursion counts. A
//! range is the difference of two prefixes.
//!
//! O(n) steps; memory O(n).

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
    match whole_parts {
        0 | 1 => whole_parts * part_ones + ones_in_first(rest, level - 1),
        // The rest lies in the middle part, which is all zeros.
        2 => 2 * part_ones,
        _ => (whole_parts - 1) * part_ones + ones_in_first(rest, level - 1),
    }
}
