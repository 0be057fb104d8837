use judge::Random;

const RANKINGS: [&str; 6] = ["+-*", "+*-", "-+*", "-*+", "*+-", "*-+"];

pub fn generate(random: &mut Random) -> String {
    let operators =
        random.pick(&["+-*", "+-*", "+-*", "++--*", "+-***", "+-", "-*", "+*", "-", "*"]);
    let largest = random.pick(&[999, 999, 99, 9]);
    let count = random.size(1..=49);

    let mut expression = random.int(0..=largest).to_string();
    for _ in 0..count {
        let longer =
            format!("{expression}{}{}", random.string(1, operators), random.int(0..=largest));
        if longer.len() <= 100 && RANKINGS.iter().all(|ranking| value(&longer, ranking).is_some()) {
            expression = longer;
        }
    }
    expression
}

/// `None` if some value on the way is beyond the limit.
fn value(text: &str, operators: &str) -> Option<i64> {
    let Some(operator) = operators.chars().next() else { return text.parse().ok() };
    let mut values = text.split(operator).map(|piece| value(piece, &operators[1..]));
    let first = values.next()??;
    values.try_fold(first, |left, right| {
        let result = match operator {
            '+' => left.checked_add(right?),
            '-' => left.checked_sub(right?),
            _ => left.checked_mul(right?),
        };
        result.filter(|&result| result != i64::MIN)
    })
}
