//! WRONG: it deletes every "1231" from a string at once, and repeats until none is left.
//!
//! Burgers are taken in the order in which they are finished. In 1 1231 23 1231 1, the first removal
//! lets 1 23 1 close, with the bread that this code gives to the second 1231.

pub fn solution(ingredient: Vec<i32>) -> i32 {
    let mut pile: String = ingredient.iter().map(|item| item.to_string()).collect();
    while pile.contains("1231") {
        // The mistake: a removal may finish a burger that comes before the next match.
        pile = pile.replace("1231", "");
    }
    ((ingredient.len() - pile.len()) / 4) as i32
}
