use judge::Random;

const MOST_MONEY: i64 = 1_000_000_000;

pub fn generate(random: &mut Random) -> (i32, i32, i32) {
    let least = random.pick(&[1, 1, 1, 1500]);
    let most = if least == 1 { random.pick(&[10, 100, 2500]) } else { 2500 };
    let (price, count): (i64, i64) = (random.int(least..=most), random.int(least..=most));

    let total = price * count * (count + 1) / 2;
    // Too little money, just about enough, or any amount.
    let range = random.pick(&[1..=total.min(MOST_MONEY), total - 2..=total + 1, 1..=MOST_MONEY]);
    let money = random.int(range).clamp(1, MOST_MONEY);
    (price as i32, money as i32, count as i32)
}
