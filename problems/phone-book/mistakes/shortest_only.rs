//! WRONG: it tries only the shortest number as a prefix.
//!
//! That is the guilty one in the examples, but in ["1", "23", "234"] it is not.

pub fn solution(mut phone_book: Vec<String>) -> bool {
    phone_book.sort_by_key(String::len);

    // The mistake: any number can be a prefix of a longer one.
    let shortest = &phone_book[0];
    !phone_book[1..].iter().any(|number| number.starts_with(shortest))
}
