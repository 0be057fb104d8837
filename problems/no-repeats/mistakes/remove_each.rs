//! TOO SLOW: it removes the repeats from the list one at a time.
//!
//! There is only one loop to see, but each removal may move up to a million items.

pub fn solution(mut arr: Vec<i32>) -> Vec<i32> {
    let mut index = 1;
    while index < arr.len() {
        if arr[index] == arr[index - 1] {
            // The mistake: `remove` shifts everything after `index`.
            arr.remove(index);
        } else {
            index += 1;
        }
    }
    arr
}
