use judge::Random;

pub fn generate(random: &mut Random) -> (i32, Vec<i32>) {
    let desks = random.size(1..=100_000);
    (random.int(1..=1_000_000_000), random.vec(desks, |r| r.int(1..=1_000_000_000)))
}
