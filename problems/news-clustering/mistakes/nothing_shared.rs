//! WRONG: it answers 65,536 whenever the intersection is empty.
//!
//! That value is for two empty multisets only. "ab" and "cd" share nothing, and give 0.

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
    // The mistake: the test should be on the union.
    if intersection == 0 {
        return 65_536;
    }
    65_536 * intersection / union
}

fn pairs(text: &str) -> Vec<(u8, u8)> {
    let text = text.to_ascii_lowercase().into_bytes();
    let of_letters = text.windows(2).filter(|pair| pair.iter().all(u8::is_ascii_alphabetic));
    of_letters.map(|pair| (pair[0], pair[1])).collect()
}
