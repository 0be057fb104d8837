//! 길 찾기 게임: by x, the tree is a binary search tree, and a parent is higher than its children.
//! So inserting the nodes from the highest down builds exactly that tree. One walk gives both orders.
//!
//! Time O(n log n + n · d) for a depth of d; memory O(n).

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
        let mut parent = root;
        while let Some(child) = children[parent][side_of(parent)] {
            parent = child;
        }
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
