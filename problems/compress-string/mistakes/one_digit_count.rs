//! WRONG: it charges one character for every count.
//!
//! Ten a's become "10a", which has three characters and not two.

pub fn solution(s: String) -> i32 {
    let mut shortest = s.len();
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
            // The mistake: a count may have up to four digits.
            length += 1;
        }
        start += count;
    }
    length
}
