//! WRONG: it makes room and then stores the city, even in a cache of size 0.
//!
//! Such a cache then remembers one city, and two requests for it cost 6 in place of 10.

use std::collections::VecDeque;

pub fn solution(cache_size: i32, cities: Vec<String>) -> i32 {
    let mut cache: VecDeque<String> = VecDeque::new();
    let mut time = 0;
    for city in cities {
        let city = city.to_ascii_lowercase();
        if let Some(place) = cache.iter().position(|cached| *cached == city) {
            cache.remove(place);
            time += 1;
        } else {
            // The mistake: taking from an empty queue makes no room.
            if cache.len() >= cache_size as usize {
                cache.pop_front();
            }
            time += 5;
        }
        cache.push_back(city);
    }
    time
}
