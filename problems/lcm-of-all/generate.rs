use judge::Random;

const PRIME_POWERS: [i64; 14] = [2, 3, 4, 5, 7, 8, 9, 16, 25, 27, 32, 49, 64, 81];

pub fn generate(random: &mut Random) -> Vec<i32> {
    let style = random.pick(&["any", "any", "small", "powers", "common factor"]);
    // Counting up to the answer takes as long as the answer is large, so its ceiling is an amount.
    let ceiling: i64 = random.amount(100_000..=i64::from(i32::MAX));
    let count = random.size(1..=15);
    let factor: i64 = random.int(2..=12);

    let mut multiple = 1;
    let mut arr = random.vec(count, |r| {
        let mut number = match style {
            "any" => r.int(1..=100),
            "small" => r.int(1..=16),
            "powers" => r.pick(&PRIME_POWERS),
            _ => factor * r.int(1..=100 / factor),
        };
        let shared = gcd(multiple, number);
        if multiple / shared * number > ceiling {
            number = shared;
        }
        multiple = multiple / shared * number;
        number as i32
    });
    random.shuffle(&mut arr);
    arr
}

fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 {
        return a;
    }
    gcd(b, a % b)
}
