//! WRONG: a `)` with nothing to close goes unnoticed, so "())" is called correct.

pub fn solution(s: String) -> bool {
    let mut open = Vec::new();
    for bracket in s.chars() {
        if bracket == '(' {
            open.push(bracket);
        } else {
            // The mistake: on an empty stack, `pop` just returns `None`, and nobody looks.
            open.pop();
        }
    }
    open.is_empty()
}
