//! WRONG: it takes the vertex with the most edges out for the added one.
//!
//! With only two graphs, the centre of an eight has just as many.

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
        // The mistake: a tie is settled by the number, not by the edges that come in.
        if degree.outgoing > degrees[added].outgoing {
            added = vertex;
        }
        match (degree.incoming, degree.outgoing) {
            (1.., 0) => bars += 1,
            (2.., 2) => eights += 1,
            _ => {}
        }
    }

    // The added vertex has one edge to each graph.
    let donuts = degrees[added].outgoing - bars - eights;
    vec![added as i32, donuts, bars, eights]
}
