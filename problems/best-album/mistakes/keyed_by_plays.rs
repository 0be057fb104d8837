//! WRONG: it keeps a genre's songs in a map from plays to song, to have them sorted.
//!
//! A map holds one value for a key, so of the songs with equal plays only the last is left.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

#[derive(Default)]
struct Genre {
    total_plays: i32,
    song_by_plays: BTreeMap<i32, i32>,
}

pub fn solution(genres: Vec<String>, plays: Vec<i32>) -> Vec<i32> {
    let mut by_name: HashMap<&str, Genre> = HashMap::new();
    for (song, name) in genres.iter().enumerate() {
        let genre = by_name.entry(name).or_default();
        genre.total_plays += plays[song];
        // The mistake: a count of plays does not identify a song.
        genre.song_by_plays.insert(plays[song], song as i32);
    }

    let mut ranking: Vec<Genre> = by_name.into_values().collect();
    ranking.sort_by_key(|genre| Reverse(genre.total_plays));
    ranking.into_iter().flat_map(|genre| genre.song_by_plays.into_values().rev().take(2)).collect()
}
