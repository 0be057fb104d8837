//! 광물 캐기 by backtracking: try each kind of pick that is left on the next five minerals. It needs
//! no argument about which group deserves which pick.
//!
//! Time O(3^g) for g groups, of which there are at most 10; memory O(g).

const USES: usize = 5;

pub fn solution(mut picks: Vec<i32>, minerals: Vec<String>) -> i32 {
    least_fatigue(&mut picks, &minerals)
}

fn least_fatigue(picks: &mut [i32], minerals: &[String]) -> i32 {
    if minerals.is_empty() || picks.iter().all(|&count| count == 0) {
        return 0;
    }
    let (group, rest) = minerals.split_at(USES.min(minerals.len()));
    let mut least = i32::MAX;
    for pick in 0..picks.len() {
        if picks[pick] > 0 {
            let cost: i32 = group.iter().map(|mineral| fatigue(pick, mineral)).sum();
            picks[pick] -= 1;
            least = least.min(cost + least_fatigue(picks, rest));
            picks[pick] += 1;
        }
    }
    least
}

fn fatigue(pick: usize, mineral: &str) -> i32 {
    match mineral {
        "diamond" => [1, 5, 25][pick],
        "iron" => [1, 1, 5][pick],
        _ => 1,
    }
}
