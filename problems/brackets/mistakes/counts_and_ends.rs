//! WRONG: it checks that the counts are equal, and that the string opens and closes properly.
//!
//! "())(()" passes all three checks, but its third bracket closes nothing.

pub fn solution(s: String) -> bool {
    let opening = s.matches('(').count();
    let closing = s.matches(')').count();

    // The mistake: the counts must be in order after every bracket, not only at the two ends.
    opening == closing && s.starts_with('(') && s.ends_with(')')
}
