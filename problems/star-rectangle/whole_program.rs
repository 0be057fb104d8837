//! 직사각형 별찍기: a whole program. It reads the two sides, builds one row, and prints it many times.
//!
//! Time O(n × m); memory O(n).

use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = input.split_whitespace();
    let width: usize = numbers.next().unwrap().parse().unwrap();
    let height: usize = numbers.next().unwrap().parse().unwrap();

    let row = "*".repeat(width);
    for _ in 0..height {
        println!("{row}");
    }
}
