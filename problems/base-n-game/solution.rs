//! n진수 게임: write 0, 1, 2, ... in base n, one after another, until there are digits for t whole
//! rounds. Tube says the p-th of them, and every m-th from there on.
//!
//! Time and memory O(t · m).

const DIGITS: &[u8] = b"0123456789ABCDEF";

pub fn solution(n: i32, t: i32, m: i32, p: i32) -> String {
    let (base, turns, players, seat) = (n as usize, t as usize, m as usize, p as usize - 1);
    let mut spoken = Vec::new();
    let mut number = 0;
    while spoken.len() < turns * players {
        spoken.extend(digits_of(number, base));
        number += 1;
    }
    (0..turns).map(|turn| spoken[turn * players + seat]).collect()
}

fn digits_of(mut number: usize, base: usize) -> Vec<char> {
    let mut digits = Vec::new();
    // The test comes last, so that 0 gets its one digit.
    loop {
        digits.push(char::from(DIGITS[number % base]));
        number /= base;
        if number == 0 {
            break;
        }
    }
    digits.reverse();
    digits
}
