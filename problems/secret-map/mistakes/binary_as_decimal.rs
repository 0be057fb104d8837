//! WRONG: it reads the binary digits back as a decimal number, to add the rows and pad the sum.
//!
//! An `i32` holds ten decimal digits at most, and a row has up to sixteen.

pub fn solution(n: i32, arr1: Vec<i32>, arr2: Vec<i32>) -> Vec<String> {
    // The mistake: 1024 becomes 10,000,000,000, which does not fit.
    let as_decimal = |row: i32| format!("{row:b}").parse::<i32>().expect("the digits fit");
    let width = n as usize;
    let mut map = Vec::new();
    for (&first, &second) in arr1.iter().zip(&arr2) {
        let sum = as_decimal(first) + as_decimal(second);
        map.push(format!("{sum:0width$}").replace(['1', '2'], "#").replace('0', " "));
    }
    map
}
