//! 수식 최대화: there are only six rankings, so evaluate under each. Cut the text at every operator of
//! the lowest rank, evaluate the pieces with the other operators, and combine them from the left.
//!
//! Time O(n) for each ranking; memory O(1).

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
    let values = text.split(operators[0]).map(|piece| evaluate(piece, &operators[1..]));
    let combine = |left, right| match operators[0] {
        '+' => left + right,
        '-' => left - right,
        _ => left * right,
    };
    values.reduce(combine).expect("a split gives at least one piece")
}
