//! WRONG: it puts out the last word from inside a loop that starts at the second letter.
//!
//! For a message of one letter that loop never runs, and "A" gives [] in place of [1].

pub fn solution(msg: String) -> Vec<i32> {
    let mut dictionary: Vec<String> = ('A'..='Z').map(String::from).collect();
    let mut output = Vec::new();
    let mut start = 0;
    for next in 1..msg.len() {
        if number_of(&dictionary, &msg[start..=next]).is_none() {
            output.extend(number_of(&dictionary, &msg[start..next]));
            dictionary.push(msg[start..=next].to_string());
            start = next;
        }
        // The mistake: this belongs after the loop.
        if next == msg.len() - 1 {
            output.extend(number_of(&dictionary, &msg[start..]));
        }
    }
    output
}

fn number_of(dictionary: &[String], word: &str) -> Option<i32> {
    dictionary.iter().position(|known| known == word).map(|index| index as i32 + 1)
}
