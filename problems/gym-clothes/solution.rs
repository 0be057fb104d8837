//! 체육복: count each student's kits, then go along the row. A student with none asks the lower
//! number first, since that neighbour's spare is of no use to anyone later.
//!
//! Time O(n), memory O(n).

pub fn solution(n: i32, lost: Vec<i32>, reserve: Vec<i32>) -> i32 {
    let n = n as usize;

    // A student on both lists is back at one kit. Places 0 and n + 1 give everyone two neighbours.
    let mut kits = vec![1; n + 2];
    for student in lost {
        kits[student as usize] -= 1;
    }
    for student in reserve {
        kits[student as usize] += 1;
    }

    for student in 1..=n {
        for neighbour in [student - 1, student + 1] {
            if kits[student] == 0 && kits[neighbour] == 2 {
                kits[neighbour] -= 1;
                kits[student] += 1;
            }
        }
    }
    kits[1..=n].iter().filter(|&&count| count > 0).count() as i32
}
