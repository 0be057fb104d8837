//! SLOW, BUT ACCEPTED: it scans to the right of each number, unless nothing larger is left.
//!
//! That is quick on random numbers, and even on flat or falling ones. But one large number at the
//! end of a flat or falling list makes every scan run all the way.

pub fn solution(numbers: Vec<i32>) -> Vec<i32> {
    let mut answers = vec![-1; numbers.len()];
    let mut largest_to_the_right = 0;
    for (index, &number) in numbers.iter().enumerate().rev() {
        if number < largest_to_the_right {
            // The mistake: the same numbers are passed over again and again.
            let found = numbers[index + 1..].iter().find(|&&later| later > number);
            answers[index] = found.copied().unwrap_or(-1);
        }
        largest_to_the_right = largest_to_the_right.max(number);
    }
    answers
}
