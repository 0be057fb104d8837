use judge::Random;

pub fn generate(random: &mut Random) -> (String, String) {
    let pieces = random.size(1..=10_000);
    let width = random.int(1..=18);
    let length = (pieces + width - 1).min(10_000);
    let t = random.pattern("[1-9]") + &random.text(length - 1, "0123456789");

    // A piece of `t`, as it is or with another ending, gives ties and near ties.
    let start = random.int(0..=length - width);
    let kept = random.pick(&[width, width - 1, 0]);
    let mut p = t[start..start + kept].to_string() + &random.string(width - kept, "0123456789");
    if p.starts_with('0') {
        p.replace_range(..1, "1");
    }
    (t, p)
}
