//! 마법의 엘리베이터: clear the digits from the lowest up, each by the shorter way: down to 0, or up
//! to 10 with a carry. A 5 costs the same both ways, so it goes up when the next digit is 5 or
//! more, which the carry then brings closer to 10.
//!
//! Time O(log storey); memory O(1).

pub fn solution(storey: i32) -> i32 {
    let mut rest = storey;
    let mut stones = 0;
    while rest > 0 {
        let digit = rest % 10;
        rest /= 10;
        if digit > 5 || (digit == 5 && rest % 10 >= 5) {
            stones += 10 - digit;
            rest += 1;
        } else {
            stones += digit;
        }
    }
    stones
}
