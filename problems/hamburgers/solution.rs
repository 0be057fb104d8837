//! 햄버거 만들기: keep the pile as a stack. A burger can only be finished by the newest ingredient,
//! so only the top four need a look.
//!
//! Time and memory O(n).

const BURGER: [i32; 4] = [1, 2, 3, 1];

pub fn solution(ingredient: Vec<i32>) -> i32 {
    let mut pile = Vec::new();
    let mut burgers = 0;
    for item in ingredient {
        pile.push(item);
        if pile.ends_with(&BURGER) {
            pile.truncate(pile.len() - BURGER.len());
            burgers += 1;
        }
    }
    burgers
}
