use judge::Random;

pub fn generate(random: &mut Random) -> i64 {
    let length = random.size(1..=10);
    // Ten digits come up often, since only they pass 32 bits.
    let length = random.pick(&[length, length, 10]);
    let first = random.int(1..=if length == 10 { 7 } else { 9 });
    let digits = random.pick(&["0123456789", "0123456789", "019"]);
    let rest = random.string(length - 1, digits);
    if random.chance(0.01) {
        8_000_000_000
    } else {
        format!("{first}{rest}").parse().unwrap()
    }
}
