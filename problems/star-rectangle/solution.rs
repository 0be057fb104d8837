//! 직사각형 별찍기, as a function from the whole input to the whole output, which can be exported.
//! It reads the two sides, builds one row, and repeats it.
//!
//! Time and memory O(n × m).

pub fn solution(input: String) -> String {
    let mut numbers = input.split_whitespace();
    let width: usize = numbers.next().unwrap().parse().unwrap();
    let height: usize = numbers.next().unwrap().parse().unwrap();

    let row = "*".repeat(width) + "\n";
    row.repeat(height)
}
