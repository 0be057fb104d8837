use judge::Random;

pub fn generate(random: &mut Random) -> String {
    let width = random.size(1..=1000);
    let height = random.size(1..=1000);
    format!("{width} {height}\n")
}
