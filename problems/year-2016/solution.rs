//! 2016년: count the days since 1 January, a Friday. The weekdays repeat every seven days.
//!
//! Time and memory O(1).

const MONTH_LENGTHS: [usize; 12] = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const WEEK_FROM_FRIDAY: [&str; 7] = ["FRI", "SAT", "SUN", "MON", "TUE", "WED", "THU"];

pub fn solution(a: i32, b: i32) -> String {
    let (month, day) = (a as usize, b as usize);
    let in_earlier_months: usize = MONTH_LENGTHS[..month - 1].iter().sum();
    let days_passed = in_earlier_months + day - 1;
    WEEK_FROM_FRIDAY[days_passed % 7].to_string()
}
