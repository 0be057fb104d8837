//! WRONG: it puts one blank in front of a row that is too short, however many are missing.
//!
//! No row of the examples lacks more than one. With n = 3, the number 1 gives " #", not "  #".

pub fn solution(n: i32, arr1: Vec<i32>, arr2: Vec<i32>) -> Vec<String> {
    let mut map = Vec::new();
    for (first, second) in arr1.iter().zip(&arr2) {
        let mut digits = format!("{:b}", first | second);
        // The mistake: this should be a `while`.
        if digits.len() < n as usize {
            digits.insert(0, '0');
        }
        map.push(digits.replace('1', "#").replace('0', " "));
    }
    map
}
