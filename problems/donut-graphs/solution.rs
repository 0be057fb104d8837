//! 도넛과 막대 그래프: degrees tell the shapes apart, so nothing has to be walked. The added vertex is
//! the only one with no edge in and two or more out. Each bar has one dead end, each eight has one
//! vertex where the way forks, and the remaining graphs are donuts.
//!
//! Time O(E + V) and memory O(V), where V is the highest vertex number.

#[derive(Clone, Copy, Default)]
struct Degree {
    incoming: i32,
    outgoing: i32,
}

pub fn solution(edges: Vec<Vec<i32>>) -> Vec<i32> {
    let highest = edges.iter().flatten().copied().max().unwrap_or(0);
    let mut degrees = vec![Degree::default(); highest as usize + 1];
    for edge in &edges {
        degrees[edge[0] as usize].outgoing += 1;
        degrees[edge[1] as usize].incoming += 1;
    }

    let mut added = 0;
    let mut bars = 0;
    let mut eights = 0;
    for (vertex, degree) in degrees.iter().enumerate() {
        match (degree.incoming, degree.outgoing) {
            (0, 2..) => added = vertex,
            // A number that no vertex has is (0, 0), and is not the end of a bar.
            (1.., 0) => bars += 1,
            (2.., 2) => eights += 1,
            _ => {}
        }
    }

    // The added vertex has one edge to each graph.
    let donuts = degrees[added].outgoing - bars - eights;
    vec![added as i32, donuts, bars, eights]
}
