//! WRONG: it hides the front of the number with `replace`, which replaces every match.
//!
//! "12131" then gives "*2*3*" in place of "*2131".

pub fn solution(phone_number: String) -> String {
    let hidden = phone_number.len() - 4;
    // The mistake: this goes by the digits, and not by their places.
    phone_number.replace(&phone_number[..hidden], &"*".repeat(hidden))
}
