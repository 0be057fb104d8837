//! WRONG: it counts every number with no edge out as the end of a bar.
//!
//! Vertex numbers may have gaps, and a number that no vertex has is then counted too.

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
    for (vertex, degree) in degrees.iter().enumerate().skip(1) {
        match (degree.incoming, degree.outgoing) {
            (0, 2..) => added = vertex,
            // The mistake: nothing checks that this vertex exists.
            (_, 0) => bars += 1,
            (2.., 2) => eights += 1,
            _ => {}
        }
    }

    // The added vertex has one edge to each graph.
    let donuts = degrees[added].outgoing - bars - eights;
    vec![added as i32, donuts, bars, eights]
}
