//! 전화번호 목록: in dictionary order, all the numbers that start with some number come right after
//! it. So if a number is a prefix of any other, it is a prefix of the next one.
//!
//! Time O(L · n log n) for n numbers of up to L digits; memory O(1) besides the input.

pub fn solution(mut phone_book: Vec<String>) -> bool {
    // Strings sort digit by digit, not by value: "12" < "123" < "13".
    phone_book.sort_unstable();

    let has_prefix = phone_book.windows(2).any(|pair| pair[1].starts_with(&pair[0]));
    !has_prefix
}
