//! WRONG: it counts a word in each node that it steps to, but not in the root.
//!
//! A query such as "???" takes no step, so it always gives 0.

use std::collections::HashMap;

pub fn solution(words: Vec<String>, queries: Vec<String>) -> Vec<i32> {
    let mut forward: HashMap<usize, Trie> = HashMap::new();
    let mut backward: HashMap<usize, Trie> = HashMap::new();
    for word in &words {
        forward.entry(word.len()).or_insert_with(Trie::new).insert(word.bytes());
        backward.entry(word.len()).or_insert_with(Trie::new).insert(word.bytes().rev());
    }

    let mut counts = Vec::new();
    for query in &queries {
        let letters = query.trim_matches('?').bytes();
        counts.push(if query.starts_with('?') {
            backward.get(&query.len()).map_or(0, |trie| trie.count_with_prefix(letters.rev()))
        } else {
            forward.get(&query.len()).map_or(0, |trie| trie.count_with_prefix(letters))
        });
    }
    counts
}

#[derive(Default)]
struct Node {
    /// Indexes into `Trie::nodes`. The root is no one's child, so 0 means that there is none.
    children: [u32; 26],
    words_below: i32,
}

struct Trie {
    nodes: Vec<Node>,
}

impl Trie {
    fn new() -> Self {
        Self { nodes: vec![Node::default()] }
    }

    fn insert(&mut self, word: impl Iterator<Item = u8>) {
        // The mistake: the root should count this word too.
        let mut at = 0;
        for letter in word {
            let slot = usize::from(letter - b'a');
            if self.nodes[at].children[slot] == 0 {
                self.nodes[at].children[slot] = self.nodes.len() as u32;
                self.nodes.push(Node::default());
            }
            at = self.nodes[at].children[slot] as usize;
            self.nodes[at].words_below += 1;
        }
    }

    fn count_with_prefix(&self, prefix: impl Iterator<Item = u8>) -> i32 {
        let mut at = 0;
        for letter in prefix {
            at = self.nodes[at].children[usize::from(letter - b'a')] as usize;
            if at == 0 {
                return 0;
            }
        }
        self.nodes[at].words_below
    }
}
