use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<String>, i32) {
    let count = random.size(1..=50);
    let longest = random.size(1..=100);
    let n = random.int(0..=longest - 1);
    // Few letters make ties, and a shared stem puts the difference late in the words.
    let alphabet = random.pick(&["ab", "amz", "abcdefghijklmnopqrstuvwxyz"]);
    let stem = random.string(longest, alphabet);
    let shares_stem = random.chance(0.4);

    let strings = random.vec(count, |r| {
        let length = r.int(n + 1..=longest);
        let shared = if shares_stem { r.int(0..=length) } else { 0 };
        stem[..shared].to_string() + &r.string(length - shared, alphabet)
    });
    (strings, n as i32)
}
