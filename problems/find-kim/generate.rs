use judge::Random;

const LOOKALIKES: [&str; 7] = ["kim", "KIM", "Ki", "K", "Kimberly", "McKim", "Kin"];

pub fn generate(random: &mut Random) -> Vec<String> {
    let count = random.size(1..=1000);
    let lookalike_share = random.pick(&[0.0, 0.3]);
    let mut seoul = random.vec(count - 1, |r| {
        if r.chance(lookalike_share) {
            r.pick(&LOOKALIKES).to_string()
        } else {
            r.until(|r| r.pattern("[A-Z]([a-z]{2,5}|[a-z]{0,19})"), |name| name != "Kim")
        }
    });
    seoul.insert(random.int(0..=count - 1), "Kim".to_string());
    seoul
}
