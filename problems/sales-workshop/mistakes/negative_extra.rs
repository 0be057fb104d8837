//! WRONG: it lets the extra cost of sending a member fall below 0.
//!
//! A member who is better off going was counted as going already, so the saving is taken twice.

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
        // The mistake: this should subtract `best(member)`.
        let extra =
            team.iter().map(|&member| if_goes[member] - if_stays[member]).min().unwrap_or(0);
        if_goes[person] = below + sales[person];
        if_stays[person] = below + extra;
    }
    if_goes[0].min(if_stays[0])
}
