//! 부족한 금액 계산하기: the rides cost price × (1 + 2 + … + count), and that sum is
//! count × (count + 1) / 2.
//!
//! Time O(1); memory O(1).

pub fn solution(price: i32, money: i32, count: i32) -> i64 {
    // The total reaches 7.8 billion, so widen before multiplying.
    let (price, money, count) = (price as i64, money as i64, count as i64);
    let total = price * count * (count + 1) / 2;
    (total - money).max(0)
}
