use judge::Random;

pub fn generate(random: &mut Random) -> i32 {
    // Few numbers are Harshad numbers, so the answer is chosen first.
    let answer = random.chance(0.5);
    let length = random.pick(&[2, 3, 3, 4, 4, 4, 4]);
    random.until(
        |r| r.string(length, "0123456789").parse::<i32>().unwrap() + 1,
        |&x| (x % digit_sum(x) == 0) == answer,
    )
}

fn digit_sum(x: i32) -> i32 {
    if x == 0 {
        0
    } else {
        x % 10 + digit_sum(x / 10)
    }
}
