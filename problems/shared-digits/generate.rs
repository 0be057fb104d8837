use judge::Random;

pub fn generate(random: &mut Random) -> (String, String) {
    // With no other digit in common, the zeros decide between "-1" and "0".
    let (x_digits, y_digits) = random.pick(&[
        ("0123456789", "0123456789"),
        ("0123456789", "0123456789"),
        ("019", "019"),
        ("012345", "056789"),
        ("00013579", "0002468"),
        ("2468", "013579"),
    ]);
    let (x, y) = (number(random, x_digits), number(random, y_digits));
    if random.chance(0.5) {
        (y, x)
    } else {
        (x, y)
    }
}

fn number(random: &mut Random, digits: &str) -> String {
    let length = random.size(3..=3_000_000);
    random.string(1, digits.trim_start_matches('0')) + &random.string(length - 1, digits)
}
