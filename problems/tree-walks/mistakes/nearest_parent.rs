//! WRONG: it hangs each node from the nearest node of the level above.
//!
//! A higher ancestor may stand between the two, and then they are in different subtrees.

use std::cmp::Reverse;

/// The left and the right child, as indexes into `nodeinfo`.
type Children = [Option<usize>; 2];

pub fn solution(nodeinfo: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    let mut highest_first: Vec<usize> = (0..nodeinfo.len()).collect();
    highest_first.sort_by_key(|&node| Reverse(nodeinfo[node][1]));
    let root = highest_first[0];

    let mut children: Vec<Children> = vec![[None, None]; nodeinfo.len()];
    for &node in &highest_first[1..] {
        let side_of = |parent: usize| usize::from(nodeinfo[node][0] > nodeinfo[parent][0]);
        let (x, y) = (nodeinfo[node][0], nodeinfo[node][1]);
        // The mistake: the parent is decided by the ancestors, not by distance.
        let parent = (0..nodeinfo.len())
            .filter(|&other| nodeinfo[other][1] > y)
            .min_by_key(|&other| (nodeinfo[other][1], (nodeinfo[other][0] - x).abs()))
            .expect("the root is higher");
        children[parent][side_of(parent)] = Some(node);
    }

    let (mut preorder, mut postorder) = (Vec::new(), Vec::new());
    walk(&children, root, &mut preorder, &mut postorder);
    vec![preorder, postorder]
}

fn walk(children: &[Children], node: usize, preorder: &mut Vec<i32>, postorder: &mut Vec<i32>) {
    preorder.push(node as i32 + 1);
    for child in children[node].into_iter().flatten() {
        walk(children, child, preorder, postorder);
    }
    postorder.push(node as i32 + 1);
}
