//! WRONG: it has a table with a place for each car number, and one place too few.
//!
//! The numbers run from 0000 to 9999, which makes 10,000.

pub fn solution(fees: Vec<i32>, records: Vec<String>) -> Vec<i32> {
    // The mistake: the last index of this table is 9998.
    let mut minutes_parked = vec![0; 9999];
    for record in &records {
        let number = |digits: &str| digits.parse::<i32>().expect("a record has digits here");
        let rest_of_day = 23 * 60 + 59 - 60 * number(&record[..2]) - number(&record[3..5]);
        let change = if record.ends_with("IN") { rest_of_day } else { -rest_of_day };
        minutes_parked[number(&record[6..10]) as usize] += change;
    }

    let fee =
        |minutes: i32| fees[1] + ((minutes - fees[0]).max(0) + fees[2] - 1) / fees[2] * fees[3];
    minutes_parked.into_iter().filter(|&minutes| minutes > 0).map(fee).collect()
}
