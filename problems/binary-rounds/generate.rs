use judge::Random;

pub fn generate(random: &mut Random) -> String {
    let style = random.pick(&["any", "any", "few zeros", "near a power of two", "few ones"]);
    let length = random.size(1..=150_000);
    let ones = match style {
        "any" => random.int(1..=length),
        "few zeros" => length - random.int(0..=(length - 1).min(3)),
        // Here the binary form of the count gains a digit.
        "near a power of two" => ((1 << length.ilog2()) - random.int(0..=1_usize)).max(1),
        _ => random.int(1..=length.min(3)),
    };
    let mut digits = vec!['0'; length - ones];
    digits.resize(length, '1');
    if random.chance(0.9) {
        random.shuffle(&mut digits);
    }
    String::from_iter(digits)
}
