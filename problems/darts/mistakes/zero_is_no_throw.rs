//! WRONG: it takes a score of 0 to mean that no throw is waiting to be stored.
//!
//! A throw of 0 then leaves no trace, and a star reaches past it: "3S0S2S*" gives 10, not 7.

pub fn solution(dart_result: String) -> i32 {
    let mut total = 0;
    let mut previous = 0;
    let mut current: i32 = 0;
    for symbol in dart_result.replace("10", "X").chars() {
        match symbol {
            'S' => {}
            'D' => current = current.pow(2),
            'T' => current = current.pow(3),
            '*' => (previous, current) = (2 * previous, 2 * current),
            '#' => current = -current,
            _ => {
                // The mistake: a throw that scored 0 must become the previous one too.
                if current != 0 {
                    total += previous;
                    previous = current;
                }
                current = symbol.to_digit(10).unwrap_or(10) as i32;
            }
        }
    }
    total + previous + current
}
