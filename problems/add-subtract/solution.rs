//! 사칙연산: whichever operator is applied last splits the expression in two. After a minus we want
//! the right part as small as can be, so each stretch needs its least value as well as its greatest.
//!
//! Time O(n³) for n numbers; memory O(n²).

#[derive(Clone, Copy)]
struct Extremes {
    least: i32,
    greatest: i32,
}

pub fn solution(arr: Vec<String>) -> i32 {
    let numbers: Vec<i32> = arr.iter().step_by(2).map(|it| it.parse().expect("a number")).collect();
    let is_plus_after: Vec<bool> = arr.iter().skip(1).step_by(2).map(|it| it == "+").collect();
    let count = numbers.len();

    // `table[first][last]` is for the stretch of numbers from `first` to `last`.
    let mut table = vec![vec![Extremes { least: i32::MAX, greatest: i32::MIN }; count]; count];
    for first in (0..count).rev() {
        table[first][first] = Extremes { least: numbers[first], greatest: numbers[first] };

        // In this order, both parts of any split are done already.
        for last in first + 1..count {
            for split in first..last {
                let (left, right) = (table[first][split], table[split + 1][last]);
                let (least, greatest) = if is_plus_after[split] {
                    (left.least + right.least, left.greatest + right.greatest)
                } else {
                    (left.least - right.greatest, left.greatest - right.least)
                };

                let whole = &mut table[first][last];
                whole.least = whole.least.min(least);
                whole.greatest = whole.greatest.max(greatest);
            }
        }
    }
    table[0][count - 1].greatest
}
