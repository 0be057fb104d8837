//! WRONG: it cuts at the first operator of the lowest rank, and so groups from the right.
//!
//! "10-4-3-2" becomes 10 - (4 - (3 - 2)), which is 7 and not 1.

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
    best
}

fn evaluate(text: &str, operators: &[char]) -> i64 {
    if operators.is_empty() {
        return text.parse().expect("only digits are left");
    }
    // The mistake: the last one is applied last, so this should be `rsplit_once`.
    let Some((left, right)) = text.split_once(operators[0]) else {
        return evaluate(text, &operators[1..]);
    };
    let (left, right) = (evaluate(left, operators), evaluate(right, operators));
    match operators[0] {
        '+' => left + right,
        '-' => left - right,
        _ => left * right,
    }
}
