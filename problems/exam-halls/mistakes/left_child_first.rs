//! WRONG: where only one child's group fits, it keeps the left one.
//!
//! Keeping the lighter costs the same one cut, and leaves more room for the halls above.

pub fn solution(k: i32, num: Vec<i32>, links: Vec<Vec<i32>>) -> i32 {
    let children: Vec<Vec<usize>> = links
        .iter()
        .map(|pair| {
            pair.iter().filter(|&&child| child != -1).map(|&child| child as usize).collect()
        })
        .collect();
    let order = bottom_up(&children);

    // No hall can be split, so no limit below the largest can be kept.
    let mut low = *num.iter().max().expect("there is a hall");
    let mut high: i32 = num.iter().sum();
    while low < high {
        let limit = (low + high) / 2;
        if fewest_groups(&num, &children, &order, limit) <= k {
            high = limit;
        } else {
            low = limit + 1;
        }
    }
    low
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
        // The mistake: these are not sorted.
        let parts: Vec<i32> = children[hall].iter().map(|&child| load[child]).collect();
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
