//! 로또의 최고 순위와 최저 순위: at best every unreadable number matches, and at worst none does.
//!
//! Time O(1), as there are only six numbers; memory O(1).

pub fn solution(lottos: Vec<i32>, win_nums: Vec<i32>) -> Vec<i32> {
    let unreadable = lottos.iter().filter(|&&number| number == 0).count();
    let matches = lottos.iter().filter(|&number| win_nums.contains(number)).count();
    vec![rank(matches + unreadable), rank(matches)]
}

fn rank(matches: usize) -> i32 {
    if matches >= 2 {
        return 7 - matches as i32;
    }
    6
}
