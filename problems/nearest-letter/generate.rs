use judge::Random;

pub fn generate(random: &mut Random) -> String {
    let length = random.size(1..=10_000);
    match random.int(0..=3) {
        0 => random.string(length, "abcdefghijklmnopqrstuvwxyz"),
        1 => random.string(length, "abz"),
        // The one pair of z is as far apart as can be.
        2 if length > 2 => format!("z{}z", random.string(length - 2, "abcdefghijklmnopqrstuvwxy")),
        _ if length <= 500 => random.text(length, "abcdefghijklmnopqrstuvwxyz"),
        _ => format!("a{}a", random.string(length - 2, "bcdefghijklmnopqrstuvwxyz")),
    }
}
