//! SLOW, BUT ACCEPTED: it tries 1, 2, 3 and so on until every number divides one.
//!
//! That takes as many steps as the answer, which can be two billion.

pub fn solution(arr: Vec<i32>) -> i32 {
    let mut candidate = 1;
    while arr.iter().any(|number| candidate % number != 0) {
        candidate += 1;
    }
    candidate
}
