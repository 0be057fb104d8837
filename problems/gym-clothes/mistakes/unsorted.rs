//! WRONG: it serves the students in the order of `lost`, which is sorted only in the examples.
//!
//! With lost = [4, 2] and reserve = [3, 5], student 4 takes the only spare that 2 could have had.

pub fn solution(n: i32, lost: Vec<i32>, reserve: Vec<i32>) -> i32 {
    let mut lenders = reserve.clone();
    lenders.retain(|student| !lost.contains(student));

    let mut attending = n;
    // The mistake: asking the lower number first is safe only when going upward.
    for student in lost.iter().filter(|student| !reserve.contains(student)) {
        let find = |neighbour| lenders.iter().position(|&lender| lender == neighbour);
        if let Some(index) = find(student - 1).or(find(student + 1)) {
            lenders.remove(index);
        } else {
            attending -= 1;
        }
    }
    attending
}
