use judge::Random;

pub fn generate(random: &mut Random) -> (String, i32) {
    let length = random.size(2..=1_000_000);
    // Without a 9, no search for the largest digit can stop early. With few digits, ties abound.
    let alphabet = random.pick(&["0123456789", "0123456789", "012345678", "012", "89"]);
    // A number that never rises leaves every removal for the end.
    let is_falling = random.chance(0.2);
    // Removing half is the worst case for scanning the candidates for each digit.
    let k = if random.chance(0.3) { length / 2 } else { random.int(1..=length - 1) };

    let mut digits = random.text(length, alphabet).into_bytes();
    if is_falling {
        digits.sort_unstable();
        digits.reverse();
    }
    if digits[0] == b'0' {
        digits[0] = random.int(b'1'..=b'8');
    }
    (digits.into_iter().map(char::from).collect(), k as i32)
}
