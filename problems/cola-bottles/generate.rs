use judge::Random;

const MOST: i64 = 1_000_000;

pub fn generate(random: &mut Random) -> (i32, i32, i32) {
    let most_a = random.pick(&[10, 100, 3000, MOST]);
    let a = random.int(2..=most_a);
    let b = random.int(1..=a - 1);

    // There are (n - b) / (a - b) trades of b bottles each, and the total must fit an i32.
    let most_trades = i64::from(i32::MAX) / b;
    let most_n = (b + most_trades * (a - b)).min(MOST);
    let reach = random.pick(&[3 * a, 100 * a, MOST]);
    let n = random.int(a..=most_n.min(reach));
    (a as i32, b as i32, n as i32)
}
