//! 택배 상자 꺼내기: work out each box's column from its number. The boxes to take out are those from
//! `num` on that share its column.
//!
//! Time O(n); memory O(1).

pub fn solution(n: i32, w: i32, num: i32) -> i32 {
    let wanted = column(num, w);
    (num..=n).filter(|&number| column(number, w) == wanted).count() as i32
}

/// Counted from 0 at the left.
fn column(number: i32, width: i32) -> i32 {
    let layer = (number - 1) / width;
    let step = (number - 1) % width;
    if layer % 2 == 0 {
        step
    } else {
        width - 1 - step
    }
}
