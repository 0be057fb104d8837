//! 외벽 점검: cut the circle just before some weak spot, and it becomes a line. There each friend
//! may as well start at the first spot that is left. So try every cut, and every order of friends.
//!
//! Time O(w² d!) for w spots and d friends; memory O(w + d).

pub fn solution(n: i32, weak: Vec<i32>, dist: Vec<i32>) -> i32 {
    // A second lap makes every cut a plain slice.
    let mut two_laps = weak.clone();
    two_laps.extend(weak.iter().map(|spot| spot + n));

    let mut is_sent = vec![false; dist.len()];
    let mut fewest = i32::MAX;
    for first in 0..weak.len() {
        send_friends(&two_laps[first..first + weak.len()], &dist, &mut is_sent, 0, &mut fewest);
    }
    if fewest == i32::MAX {
        -1
    } else {
        fewest
    }
}

/// Tries each friend who is still free on the first of the `spots` that are left.
fn send_friends(spots: &[i32], dist: &[i32], is_sent: &mut [bool], sent: i32, fewest: &mut i32) {
    if sent >= *fewest {
        return;
    }
    if spots.is_empty() {
        *fewest = sent;
        return;
    }
    for friend in 0..dist.len() {
        if !is_sent[friend] {
            let end = spots[0] + dist[friend];
            let checked = spots.iter().take_while(|&&spot| spot <= end).count();
            is_sent[friend] = true;
            send_friends(&spots[checked..], dist, is_sent, sent + 1, fewest);
            is_sent[friend] = false;
        }
    }
}
