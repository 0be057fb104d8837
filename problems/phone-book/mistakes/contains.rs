//! WRONG: it asks whether a number stands anywhere in the next, and not only at its start.
//!
//! "12" is inside "312", but is no prefix of it.

pub fn solution(mut phone_book: Vec<String>) -> bool {
    phone_book.sort_unstable();

    // The mistake: `contains` in place of `starts_with`.
    let has_prefix = phone_book.windows(2).any(|pair| pair[1].contains(&pair[0]));
    !has_prefix
}
