//! WRONG: it writes a digit as a letter only in base 16.
//!
//! Bases 11 to 15 have digits above 9 too. There, ten comes out as "10", which takes two turns.

pub fn solution(n: i32, t: i32, m: i32, p: i32) -> String {
    let mut spoken = String::new();
    let mut number = 0;
    while spoken.len() < (t * m) as usize {
        spoken += &if n == 16 { format!("{number:X}") } else { in_base(number, n) };
        number += 1;
    }
    spoken.chars().skip(p as usize - 1).step_by(m as usize).take(t as usize).collect()
}

fn in_base(number: i32, base: i32) -> String {
    // The mistake: a remainder of 10 or more needs a letter.
    let last_digit = (number % base).to_string();
    if number < base {
        return last_digit;
    }
    in_base(number / base, base) + &last_digit
}
