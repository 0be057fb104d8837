//! WRONG: it looks for a student's own spare only when that student's turn comes.
//!
//! By then it may have been lent. With lost = [1, 2] and reserve = [2, 3], student 2 lends to 1 and
//! borrows from 3. That would clothe everyone, but the rules forbid it.

pub fn solution(n: i32, mut lost: Vec<i32>, mut reserve: Vec<i32>) -> i32 {
    lost.sort_unstable();

    // The mistake: those on both lists should have been taken off both before any lending.
    let mut attending = n;
    for student in lost {
        let find = |owner| reserve.iter().position(|&lender| lender == owner);
        if let Some(index) = find(student).or(find(student - 1)).or(find(student + 1)) {
            reserve.remove(index);
        } else {
            attending -= 1;
        }
    }
    attending
}
