//! 비밀지도: each row is a set of walls, one to a bit, so laying two rows over each other is a
//! bitwise OR. The highest of the n bits is the leftmost cell.
//!
//! Time and memory O(n²).

pub fn solution(n: i32, arr1: Vec<i32>, arr2: Vec<i32>) -> Vec<String> {
    let mut map = Vec::new();
    for (first, second) in arr1.iter().zip(&arr2) {
        let walls = first | second;
        let mut row = String::new();
        for bit in (0..n).rev() {
            let is_wall = walls & (1 << bit) != 0;
            row.push(if is_wall { '#' } else { ' ' });
        }
        map.push(row);
    }
    map
}
