//! 단체사진 찍기: eight friends can stand in only 8! = 40,320 orders. Make each one by giving every
//! friend a free place in turn, and count those that keep all the rules.
//!
//! Time O(8! · n); memory O(n).

const FRIENDS: &str = "ACFJMNRT";

struct Rule {
    first: usize,
    second: usize,
    sign: u8,
    gap: usize,
}

pub fn solution(n: i32, data: Vec<String>) -> i32 {
    let rules: Vec<Rule> = data[..n as usize].iter().map(|text| parse(text)).collect();
    count_orders(&rules, &mut Vec::new())
}

fn parse(text: &str) -> Rule {
    let bytes = text.as_bytes();
    let friend = |letter: u8| FRIENDS.find(char::from(letter)).expect("one of the eight");
    let gap = usize::from(bytes[4] - b'0');
    Rule { first: friend(bytes[0]), second: friend(bytes[2]), sign: bytes[3], gap }
}

/// `places[friend]` is where that friend stands, for those who have a place so far.
fn count_orders(rules: &[Rule], places: &mut Vec<usize>) -> i32 {
    if places.len() == FRIENDS.len() {
        return i32::from(rules.iter().all(|rule| holds(rule, places)));
    }
    let mut orders = 0;
    for place in 0..FRIENDS.len() {
        if !places.contains(&place) {
            places.push(place);
            orders += count_orders(rules, places);
            places.pop();
        }
    }
    orders
}

fn holds(rule: &Rule, places: &[usize]) -> bool {
    let between = places[rule.first].abs_diff(places[rule.second]) - 1;
    match rule.sign {
        b'=' => between == rule.gap,
        b'<' => between < rule.gap,
        _ => between > rule.gap,
    }
}
