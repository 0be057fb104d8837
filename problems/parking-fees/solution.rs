//! 주차 요금 계산: suppose that each car stays from its entry to the end of the day. Leaving then
//! only gives back the rest of the day, so no entry has to be matched with its exit.
//!
//! Time O(n log n) for n records; memory O(n).

use std::collections::BTreeMap;

const END_OF_DAY: i32 = 23 * 60 + 59;

pub fn solution(fees: Vec<i32>, records: Vec<String>) -> Vec<i32> {
    // Car numbers all have four digits, so their order as text is their order as numbers.
    let mut minutes_parked: BTreeMap<&str, i32> = BTreeMap::new();
    for record in &records {
        let (clock, car, action) = (&record[..5], &record[6..10], &record[11..]);
        let rest_of_day = END_OF_DAY - minutes(clock);
        *minutes_parked.entry(car).or_default() +=
            if action == "IN" { rest_of_day } else { -rest_of_day };
    }

    let [base_minutes, base_fee, unit_minutes, unit_fee] = [fees[0], fees[1], fees[2], fees[3]];
    let fee = |minutes: i32| {
        let extra = (minutes - base_minutes).max(0);
        let units_begun = (extra + unit_minutes - 1) / unit_minutes;
        base_fee + units_begun * unit_fee
    };
    minutes_parked.into_values().map(fee).collect()
}

fn minutes(clock: &str) -> i32 {
    let number = |digits: &str| digits.parse::<i32>().expect("a time is HH:MM");
    60 * number(&clock[..2]) + number(&clock[3..])
}
