//! 비밀 코드 해독: there are at most C(30, 5) = 142,506 codes, so build each one in rising order,
//! and count those that would have drawn the same replies.
//!
//! Time O(C(n, 5) × m) for m guesses; memory O(1).

const CODE_LENGTH: usize = 5;

pub fn solution(n: i32, q: Vec<Vec<i32>>, ans: Vec<i32>) -> i32 {
    count_codes(&mut Vec::new(), n, &q, &ans)
}

/// How many codes that begin with `code` fit all the replies.
fn count_codes(code: &mut Vec<i32>, n: i32, guesses: &[Vec<i32>], replies: &[i32]) -> i32 {
    if code.len() == CODE_LENGTH {
        return i32::from(fits(code, guesses, replies));
    }
    let mut count = 0;
    let least = code.last().map_or(1, |last| last + 1);
    for number in least..=n {
        code.push(number);
        count += count_codes(code, n, guesses, replies);
        code.pop();
    }
    count
}

fn fits(code: &[i32], guesses: &[Vec<i32>], replies: &[i32]) -> bool {
    guesses.iter().zip(replies).all(|(guess, &hits)| {
        let shared = guess.iter().filter(|number| code.contains(number)).count();
        shared == hits as usize
    })
}
