//! WRONG: where no member goes anyway, it sends the one with the lowest sales.
//!
//! A dearer member may be the better choice, by covering a team of their own as well.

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
        let is_covered = team.iter().any(|&member| if_goes[member] <= if_stays[member]);
        // The mistake: what counts is the extra loss, not the member's own sales.
        let extra = match team.iter().min_by_key(|&&member| sales[member]) {
            Some(&member) if !is_covered => if_goes[member] - if_stays[member],
            _ => 0,
        };
        if_goes[person] = below + sales[person];
        if_stays[person] = below + extra;
    }
    if_goes[0].min(if_stays[0])
}
