//! WRONG: it drops the city that came in first, not the one that has gone unused longest.
//!
//! With two places, the requests a, b, a, c should drop b. This drops a.

use std::collections::VecDeque;

pub fn solution(cache_size: i32, cities: Vec<String>) -> i32 {
    let mut cache = VecDeque::new();
    let mut time = 0;
    for city in cities {
        let city = city.to_ascii_lowercase();
        if cache.contains(&city) {
            // The mistake: a hit should also move the city to the back.
            time += 1;
        } else {
            time += 5;
            cache.push_back(city);
            if cache.len() > cache_size as usize {
                cache.pop_front();
            }
        }
    }
    time
}
