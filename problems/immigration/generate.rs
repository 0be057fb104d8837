use judge::Random;

pub fn generate(random: &mut Random) -> (i32, Vec<i32>) {
    // The brute force takes a step for each person.
    let people = random.amount(1..=1_000_000_000);
    let desks = random.size(1..=100_000);
    let slowest = random.pick(&[1_000_000_000, 1000, 10]);
    (people, random.numbers(desks, 1..=slowest))
}
