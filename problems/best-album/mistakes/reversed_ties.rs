//! WRONG: it sorts a genre's songs upward and reads them from the back.
//!
//! That reverses the ties too: of two songs with equal plays, the higher number comes first.

use std::cmp::Reverse;
use std::collections::HashMap;

pub fn solution(genres: Vec<String>, plays: Vec<i32>) -> Vec<i32> {
    let mut by_name: HashMap<&str, Vec<usize>> = HashMap::new();
    for (song, name) in genres.iter().enumerate() {
        by_name.entry(name).or_default().push(song);
    }

    let mut ranking: Vec<Vec<usize>> = by_name.into_values().collect();
    ranking.sort_by_key(|songs| Reverse(songs.iter().map(|&song| plays[song]).sum::<i32>()));

    let mut album = Vec::new();
    for mut songs in ranking {
        songs.sort_by_key(|&song| plays[song]);
        // The mistake: only the plays should run downward, but `rev` turns the numbers as well.
        album.extend(songs.iter().rev().take(2).map(|&song| song as i32));
    }
    album
}
