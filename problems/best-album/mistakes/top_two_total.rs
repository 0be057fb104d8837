//! WRONG: it ranks the genres by the plays of the songs that get on the album.
//!
//! Every song counts toward its genre. Three songs of 4 plays beat one of 9, though two do not.

use std::cmp::Reverse;
use std::collections::HashMap;

pub fn solution(genres: Vec<String>, plays: Vec<i32>) -> Vec<i32> {
    let mut by_name: HashMap<&str, Vec<usize>> = HashMap::new();
    for (song, name) in genres.iter().enumerate() {
        by_name.entry(name).or_default().push(song);
    }

    let mut ranking: Vec<Vec<usize>> = by_name.into_values().collect();
    for songs in &mut ranking {
        songs.sort_by_key(|&song| Reverse(plays[song]));
        // The mistake: the other songs are dropped before the totals are taken.
        songs.truncate(2);
    }

    ranking.sort_by_key(|songs| Reverse(songs.iter().map(|&song| plays[song]).sum::<i32>()));
    ranking.into_iter().flatten().map(|song| song as i32).collect()
}
