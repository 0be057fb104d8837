use judge::Random;

pub fn generate(random: &mut Random) -> Vec<i32> {
    let count = random.size(2..=100_000);
    // Flat and rising lists make a scan from each moment run to the end, and a low last price then
    // ends all the waits at once.
    if random.chance(0.7) {
        return random.numbers(count, 1..=10_000);
    }

    // A walk in small steps comes back to earlier prices exactly, which is no fall.
    let mut price: i32 = random.int(1..=10_000);
    let mut prices = random.vec(count, |r| {
        price = (price + r.pick(&[0, 1, 1, 2, -1, -3])).clamp(1, 10_000);
        price
    });

    // In no order, and with the lowest price rare, nearly every wait is short.
    if random.chance(0.25) {
        random.shuffle(&mut prices);
    }
    prices
}
