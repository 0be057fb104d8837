//! 숫자 변환하기: every operation makes the number larger. So go up from x: on reaching a number, its
//! fewest steps are final, and can be passed on to the three numbers that it leads to.
//!
//! Time and memory O(y).

const UNREACHED: i32 = i32::MAX;

pub fn solution(x: i32, y: i32, n: i32) -> i32 {
    let (x, y, n) = (x as usize, y as usize, n as usize);
    let mut steps = vec![UNREACHED; y + 1];
    steps[x] = 0;
    for number in x..y {
        if steps[number] == UNREACHED {
            continue;
        }
        for next in [number + n, number * 2, number * 3] {
            if next <= y {
                steps[next] = steps[next].min(steps[number] + 1);
            }
        }
    }
    match steps[y] {
        UNREACHED => -1,
        fewest => fewest,
    }
}
