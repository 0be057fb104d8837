//! 캐시: keep the cached cities in a queue, in the order of their latest use. Each request moves
//! its city to the back, so the one at the front is always the one to drop.
//!
//! Time O(n · c) comparisons of names, for n requests and a cache of c; memory O(c).

use std::collections::VecDeque;

const HIT_TIME: i32 = 1;
const MISS_TIME: i32 = 5;

pub fn solution(cache_size: i32, cities: Vec<String>) -> i32 {
    let mut cache: VecDeque<String> = VecDeque::new();
    let mut time = 0;
    for city in cities {
        let city = city.to_ascii_lowercase();
        if let Some(place) = cache.iter().position(|cached| *cached == city) {
            cache.remove(place);
            time += HIT_TIME;
        } else {
            time += MISS_TIME;
        }

        // Adding first and dropping afterwards is right for a cache of size 0 too.
        cache.push_back(city);
        if cache.len() > cache_size as usize {
            cache.pop_front();
        }
    }
    time
}
