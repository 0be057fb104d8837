use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<i32>, i32) {
    let count = random.size(1..=100);
    let most = random.pick(&[10, 200, 100_000]);
    let d: Vec<i32> = random.numbers(count, 1..=most);

    // Most budgets are within 1 of what the cheapest few cost.
    let mut sorted = d.clone();
    sorted.sort_unstable();
    let exact: i32 = sorted[..random.int(1..=count)].iter().sum();
    let within_total = random.int(1..=d.iter().sum::<i32>());
    let anywhere = random.int(1..=10_000_000);
    let budget = random.pick(&[exact, exact - 1, exact + 1, within_total, within_total, anywhere]);
    (d, budget.clamp(1, 10_000_000))
}
