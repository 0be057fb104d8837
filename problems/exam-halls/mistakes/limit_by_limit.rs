//! TOO SLOW: it tries the limits one by one, from an even share upwards.
//!
//! The answers are right, but they can lie millions above that, and each try walks the whole tree.

pub fn solution(k: i32, num: Vec<i32>, links: Vec<Vec<i32>>) -> i32 {
    let children: Vec<Vec<usize>> = links
        .iter()
        .map(|pair| {
            pair.iter().filter(|&&child| child != -1).map(|&child| child as usize).collect()
        })
        .collect();
    let order = bottom_up(&children);

    let largest = *num.iter().max().expect("there is a hall");
    let mut limit = largest.max(num.iter().sum::<i32>() / k);
    // The mistake: every limit above one that works does too, so the range can be halved.
    while fewest_groups(&num, &children, &order, limit) > k {
        limit += 1;
    }
    limit
}

/// The halls, each after its children.
fn bottom_up(children: &[Vec<usize>]) -> Vec<usize> {
    let mut has_parent = vec![false; children.len()];
    for &child in children.iter().flatten() {
        has_parent[child] = true;
    }
    let root = has_parent.iter().position(|&has| !has).expect("a tree has a root");

    let mut order = vec![root];
    for index in 0..children.len() {
        let hall = order[index];
        order.extend_from_slice(&children[hall]);
    }
    order.reverse();
    order
}

fn fewest_groups(num: &[i32], children: &[Vec<usize>], order: &[usize], limit: i32) -> i32 {
    // The size of the group that has each hall at its top, and may still grow upwards.
    let mut load = num.to_vec();
    let mut groups = 1;
    for &hall in order {
        let mut parts: Vec<i32> = children[hall].iter().map(|&child| load[child]).collect();
        parts.sort_unstable();
        for part in parts {
            if load[hall] + part <= limit {
                load[hall] += part;
            } else {
                groups += 1;
            }
        }
    }
    groups
}
