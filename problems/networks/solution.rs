//! 네트워크: a search from one computer reaches exactly its network. So start a search from each
//! computer that no earlier one has reached, and count the starts.
//!
//! Time O(n²), since each row is read once; memory O(n).

pub fn solution(n: i32, computers: Vec<Vec<i32>>) -> i32 {
    let mut is_reached = vec![false; n as usize];
    let mut networks = 0;

    for start in 0..n as usize {
        if !is_reached[start] {
            reach_all(start, &computers, &mut is_reached);
            networks += 1;
        }
    }
    networks
}

fn reach_all(computer: usize, links: &[Vec<i32>], is_reached: &mut [bool]) {
    is_reached[computer] = true;
    for (other, &link) in links[computer].iter().enumerate() {
        if link == 1 && !is_reached[other] {
            reach_all(other, links, is_reached);
        }
    }
}
