//! 매출 하락 최소화: for each person, find the least loss of everyone from there down, once if that
//! person goes and once if not. A leader who goes leaves the members free to choose. A leader who
//! stays needs one member to go: the one for whom that costs least extra.
//!
//! Time O(n); memory O(n).

pub fn solution(sales: Vec<i32>, links: Vec<Vec<i32>>) -> i32 {
    let mut members = vec![Vec::new(); sales.len()];
    for link in &links {
        members[link[0] as usize - 1].push(link[1] as usize - 1);
    }

    // Each leader stands before the members, so going backwards needs no recursion.
    let mut top_down = vec![0];
    for index in 0..sales.len() {
        let leader = top_down[index];
        top_down.extend_from_slice(&members[leader]);
    }

    let mut if_goes = vec![0; sales.len()];
    let mut if_stays = vec![0; sales.len()];
    for &person in top_down.iter().rev() {
        let team = &members[person];
        let best = |member: usize| i32::min(if_goes[member], if_stays[member]);
        let below: i32 = team.iter().map(|&member| best(member)).sum();
        // Someone who leads no team has nobody to send.
        let extra = team.iter().map(|&member| if_goes[member] - best(member)).min().unwrap_or(0);
        if_goes[person] = below + sales[person];
        if_stays[person] = below + extra;
    }
    if_goes[0].min(if_stays[0])
}
