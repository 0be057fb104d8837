//! WRONG: it takes everything from 'A' to 'z' for a letter.
//!
//! Six signs lie between 'Z' and 'a', among them '^' and '_'. So "ab_" gets a second pair.

pub fn solution(str1: String, str2: String) -> i32 {
    let first = pairs(&str1);
    let mut unmatched = pairs(&str2);
    let mut intersection = 0;
    for pair in &first {
        if let Some(place) = unmatched.iter().position(|other| other == pair) {
            unmatched.swap_remove(place);
            intersection += 1;
        }
    }
    let union = (first.len() + unmatched.len()) as i32;
    if union == 0 {
        return 65_536;
    }
    65_536 * intersection / union
}

fn pairs(text: &str) -> Vec<(u8, u8)> {
    // The mistake: the letters are two ranges, with a gap between them.
    let is_letter = |byte: &u8| (b'A'..=b'z').contains(byte);
    let text = text.to_ascii_lowercase().into_bytes();
    let of_letters = text.windows(2).filter(|pair| pair.iter().all(is_letter));
    of_letters.map(|pair| (pair[0], pair[1])).collect()
}
