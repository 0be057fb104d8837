//! 마법의 엘리베이터, with no rule to prove: clear the last digit downwards and upwards, solve what
//! is left in each case, and keep the cheaper.
//!
//! Time O(2^d) for d digits, which is about a thousand calls; memory O(d).

pub fn solution(storey: i32) -> i32 {
    // Going up from 1 leads to 1 again, so the recursion has to stop here.
    if storey <= 1 {
        return storey;
    }
    let (rest, digit) = (storey / 10, storey % 10);
    let down = digit + solution(rest);
    let up = 10 - digit + solution(rest + 1);
    down.min(up)
}
