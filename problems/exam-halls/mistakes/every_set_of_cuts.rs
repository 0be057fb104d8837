//! TOO SLOW: it tries every choice of k - 1 links to cut.
//!
//! 20 halls have at most 92,378 choices, so it earns the accuracy points. 10,000 have far too many.

pub fn solution(k: i32, num: Vec<i32>, links: Vec<Vec<i32>>) -> i32 {
    let children: Vec<i32> = links.iter().flatten().copied().filter(|&child| child != -1).collect();
    let root = (0..).find(|hall| !children.contains(hall)).expect("a tree has a root");

    // Each link as (parent, child), with those nearer the root first.
    let mut edges = Vec::new();
    let mut waiting = vec![root as usize];
    while let Some(hall) = waiting.pop() {
        for &child in links[hall].iter().filter(|&&child| child != -1) {
            edges.push((hall, child as usize));
            waiting.push(child as usize);
        }
    }
    best(&edges, k as usize - 1, &mut num.clone())
}

/// The least size of the largest group, with `cuts` of these links cut and the others kept.
fn best(edges: &[(usize, usize)], cuts: usize, load: &mut [i32]) -> i32 {
    if cuts > edges.len() {
        return i32::MAX;
    }
    let Some((&(parent, child), rest)) = edges.split_last() else {
        return *load.iter().max().expect("there is a hall");
    };
    // The mistake: both choices are followed for every link.
    let if_cut = if cuts > 0 { best(rest, cuts - 1, load) } else { i32::MAX };
    load[parent] += load[child];
    let if_kept = best(rest, cuts, load);
    load[parent] -= load[child];
    if_cut.min(if_kept)
}
