//! WRONG: it computes in 32 bits, and widens only the answer.
//!
//! Every operand is small, but "999*999*999*999" is already near 10^12.

/// Each runs from the operator that is applied last to the one that is applied first.
const RANKINGS: [[char; 3]; 6] = [
    ['+', '-', '*'],
    ['+', '*', '-'],
    ['-', '+', '*'],
    ['-', '*', '+'],
    ['*', '+', '-'],
    ['*', '-', '+'],
];

pub fn solution(expression: String) -> i64 {
    let mut best = 0;
    for ranking in RANKINGS {
        best = best.max(evaluate(&expression, &ranking).abs());
    }
    i64::from(best)
}

// The mistake: the values on the way need `i64` too.
fn evaluate(text: &str, operators: &[char]) -> i32 {
    if operators.is_empty() {
        return text.parse().expect("only digits are left");
    }
    let values = text.split(operators[0]).map(|piece| evaluate(piece, &operators[1..]));
    let combine = |left, right| match operators[0] {
        '+' => left + right,
        '-' => left - right,
        _ => left * right,
    };
    values.reduce(combine).expect("a split gives at least one piece")
}
