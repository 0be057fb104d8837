//! WRONG: it cuts only next to the towers that have the most wires.
//!
//! In the examples, such a tower is in the middle. At the end of a long line it is far from the
//! best cut.

pub fn solution(n: i32, wires: Vec<Vec<i32>>) -> i32 {
    let mut neighbours = vec![Vec::new(); n as usize + 1];
    for wire in &wires {
        let (a, b) = (wire[0] as usize, wire[1] as usize);
        neighbours[a].push(b);
        neighbours[b].push(a);
    }

    let most_wires = neighbours.iter().map(Vec::len).max().unwrap_or(0);
    let mut least = n;
    for (tower, around) in neighbours.iter().enumerate() {
        // The mistake: having many wires says nothing about being in the middle.
        if around.len() == most_wires {
            for &next in around {
                least = least.min((n - 2 * size(next, tower, &neighbours)).abs());
            }
        }
    }
    least
}

fn size(tower: usize, parent: usize, neighbours: &[Vec<usize>]) -> i32 {
    let children = neighbours[tower].iter().filter(|&&next| next != parent);
    1 + children.map(|&child| size(child, tower, neighbours)).sum::<i32>()
}
