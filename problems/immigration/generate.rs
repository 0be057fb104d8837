use judge::Random;

/// The site's answers stay where a JavaScript number is exact. The challenges go beyond that.
const LONGEST: i64 = 1 << 52;

pub fn generate(random: &mut Random) -> (i32, Vec<i32>) {
    // The brute force takes a step for each person.
    let people: i32 = random.amount(1..=1_000_000_000);
    let desks = random.size(1..=100_000);
    let slowest: i32 = random.pick(&[1_000_000_000, 1000, 10]);
    let most_people = (LONGEST / i64::from(slowest)).saturating_mul(desks as i64);
    (i64::from(people).min(most_people) as i32, random.numbers(desks, 1..=slowest))
}
