use judge::Random;

pub fn generate(random: &mut Random) -> Vec<String> {
    let count = random.size(2..=100);
    let base = random.int(2..=9);
    // Low digits leave several bases open, unless a whole formula carries or borrows.
    let lower = random.int(1..=base - 1);
    let highest_digit = random.pick(&[base - 1, lower]);
    let may_carry = random.chance(0.4);
    let erased_share = random.pick(&[0.5, 0.1, 0.9]);
    let surely_erased = random.int(0..=count - 1);

    let mut expressions = Vec::new();
    for index in 0..count {
        let is_erased = index == surely_erased || random.chance(erased_share);
        let (left, sign, right, result) = random.until(
            |random| formula(random, base, highest_digit),
            |&(left, sign, right, result)| {
                let in_decimal = if sign == '+' { left + right } else { left - right };
                is_erased || may_carry || result == in_decimal
            },
        );
        let result = if is_erased { "X".to_string() } else { result.to_string() };
        expressions.push(format!("{left} {sign} {right} = {result}"));
    }
    expressions
}

/// A true formula. Each number is the decimal one that looks like it.
fn formula(random: &mut Random, base: i32, highest_digit: i32) -> (i32, char, i32, i32) {
    let mut operand = || {
        let high = if random.chance(0.6) { random.int(0..=highest_digit) } else { 0 };
        high * base + random.int(0..=highest_digit)
    };
    let (a, b) = (operand(), operand());
    let look = |value: i32| value / base / base * 100 + value / base % base * 10 + value % base;
    if random.chance(0.5) {
        (look(a), '+', look(b), look(a + b))
    } else {
        (look(a.max(b)), '-', look(a.min(b)), look((a - b).abs()))
    }
}
