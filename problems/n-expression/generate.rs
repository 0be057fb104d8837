use judge::Random;

/// For some `n`, the answer for these depends on which way a negative quotient is rounded.
const AMBIGUOUS: [i32; 17] =
    [134, 140, 170, 375, 503, 548, 650, 699, 762, 878, 996, 1115, 1259, 1304, 1340, 1486, 1670];

pub fn generate(random: &mut Random) -> (i32, i32) {
    let n = random.pick(&[1, 2, 3, 4, 5, 6, 7, 8, 9]);
    // Most large numbers are out of reach, so many are built from an expression.
    let number = match random.pick(&["built", "built", "built", "small", "small", "any"]) {
        "built" => {
            let built = |r: &mut Random| {
                let uses = r.pick(&[4, 5, 6, 7, 8, 8, 9]);
                value(r, n, uses)
            };
            random.until(built, |number| (10..=32_000).contains(number))
        }
        "small" => 10 * random.pick(&[0, 1, 2, 3, 4, 5, 7, 9, 12, 20]) + random.int(1..=10),
        _ => random.int(1..=32_000),
    };
    (n, if AMBIGUOUS.contains(&number) { n } else { number })
}

/// An expression of any shape, so that brackets are often needed on both sides.
fn value(random: &mut Random, n: i32, uses: u32) -> i32 {
    if uses == 1 || uses <= 4 && random.chance(0.3) {
        return (10_i32.pow(uses) - 1) / 9 * n;
    }
    let left_uses = random.int(1..=uses - 1);
    let (left, right) = (value(random, n, left_uses), value(random, n, uses - left_uses));
    random.pick(&[left + right, left - right, left * right, left.checked_div(right).unwrap_or(0)])
}
