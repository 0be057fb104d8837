//! 문자열 압축: no rule tells which piece length is best, so try each. For one length, cut the string
//! from the front and add up what each run of equal pieces costs.
//!
//! Time O(n²); memory O(n).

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
            length += count.to_string().len();
        }
        start += count;
    }
    length
}
