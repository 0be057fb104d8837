use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<i32>, i32) {
    let count = random.size(2..=20);
    // Small numbers reach one total in many ways.
    let most = random.pick(&[50, 10, 3]);
    let numbers = random.numbers(count, 1..=most);

    // A random target is seldom reachable, so most come from a real signing, or lie just beside one.
    let plus = random.pick(&[0.5, 0.7, 1.0]);
    let total: i32 = numbers.iter().map(|&it| if random.chance(plus) { it } else { -it }).sum();
    let (total, any) = (total.abs(), random.int(1..=1000));
    let target = random.pick(&[total, total, total, total, total + 1, total - 2, any]);
    (numbers, target.clamp(1, 1000))
}
