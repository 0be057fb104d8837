//! WRONG: it starts from a huge value, and counts on the loop to lower it.
//!
//! For "a", half the length is 0, so the loop never runs.

pub fn solution(s: String) -> i32 {
    // The mistake: this should start as the length of the string itself.
    let mut shortest = i32::MAX as usize;
    for unit in 1..=s.len() / 2 {
        shortest = shortest.min(compressed_length(s.as_bytes(), unit));
    }
    shortest as i32
}

fn compressed_length(letters: &[u8], unit: usize) -> usize {
    let pieces: Vec<&[u8]> = letters.chunks(unit).collect();
    let mut length = 0;
    let mut start = 0;
    while start < pieces.len() {
        let mut count = 1;
        while start + count < pieces.len() && pieces[start + count] == pieces[start] {
            count += 1;
        }
        length += pieces[start].len();
        if count > 1 {
            length += count.to_string().len();
        }
        start += count;
    }
    length
}
