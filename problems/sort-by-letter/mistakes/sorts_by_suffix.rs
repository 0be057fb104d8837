//! WRONG: it sorts by the part of each word from `n` on.
//!
//! A tie is settled by the whole word. With n = 1, "axb" comes before "bxa".

pub fn solution(mut strings: Vec<String>, n: i32) -> Vec<String> {
    let n = n as usize;
    // The mistake: the letters before `n` are never compared.
    strings.sort_by(|a, b| a[n..].cmp(&b[n..]));
    strings
}
