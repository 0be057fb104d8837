//! WRONG: it splits the line at the space, and parses the pieces as they are.
//!
//! `read_line` keeps the line end, so the second piece is "3\n", and parsing it fails.

use std::io;

fn main() {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    // The mistake: it needs `line.trim()` first, or `split_whitespace()`.
    let sides: Vec<usize> = line.split(' ').map(|side| side.parse().unwrap()).collect();

    for _ in 0..sides[1] {
        println!("{}", "*".repeat(sides[0]));
    }
}
