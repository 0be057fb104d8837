//! 베스트앨범: group the songs by genre, and there are two small sorts left: the genres by their
//! total plays, and each genre's songs by their own.
//!
//! Time O(n log n); memory O(n).

use std::cmp::Reverse;
use std::collections::HashMap;

const SONGS_PER_GENRE: usize = 2;

#[derive(Default)]
struct Genre {
    total_plays: i64,
    songs: Vec<usize>,
}

pub fn solution(genres: Vec<String>, plays: Vec<i32>) -> Vec<i32> {
    let mut by_name: HashMap<&str, Genre> = HashMap::new();
    for (song, name) in genres.iter().enumerate() {
        let genre = by_name.entry(name).or_default();
        genre.total_plays += i64::from(plays[song]);
        genre.songs.push(song);
    }

    // The totals all differ, so the map's arbitrary order leaves no trace.
    let mut ranking: Vec<Genre> = by_name.into_values().collect();
    ranking.sort_unstable_by_key(|genre| Reverse(genre.total_plays));

    let mut album = Vec::new();
    for mut genre in ranking {
        // The most played first, and among equals the lowest number.
        genre.songs.sort_unstable_by_key(|&song| (Reverse(plays[song]), song));
        album.extend(genre.songs.iter().take(SONGS_PER_GENRE).map(|&song| song as i32));
    }
    album
}
