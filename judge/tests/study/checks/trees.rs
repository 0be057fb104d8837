use crate::support::{for_seeds, group};

#[test]
fn a_subtree_is_what_the_root_loses_without_its_top() {
    for_seeds(|random| {
        let n = random.size(1..9);
        let edges: Vec<_> = (1..n).map(|node| (node, random.size(0..node), 0)).collect();
        let mut tree = vec![Vec::new(); n];
        for &(a, b, _) in &edges {
            tree[a].push(b);
            tree[b].push(a);
        }
        let (root, mut size) = (random.size(0..n), vec![0; n]);
        visit(&tree, root, root, &mut size);
        for top in 0..n {
            let rest: Vec<_> =
                edges.iter().copied().filter(|it| it.0 != top && it.1 != top).collect();
            let kept = if top == root { 0 } else { group(n, &rest, root).len() };
            assert_eq!(size[top], n - kept, "{edges:?} from {root}");
        }
    });
}

#[test]
fn the_trie_counts_what_a_scan_counts() {
    for_seeds(|random| {
        let words = random.list(0..9, |random| random.word(0..5, "ab"));
        let mut trie = Trie::default();
        words.iter().for_each(|word| trie.insert(word));
        let prefix = random.word(0..4, "ab");
        let count = words.iter().filter(|word| word.starts_with(&prefix)).count();
        assert_eq!(trie.count_starting_with(&prefix), count, "{words:?} {prefix}");
    });
}
