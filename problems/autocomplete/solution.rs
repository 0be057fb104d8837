//! 자동완성: put the words in a trie, and count at each node the words that pass through it. A word
//! is typed until it reaches a node that it has to itself, or until it ends.
//!
//! Time O(L) for L letters in all; memory O(26 · L).

const ROOT: usize = 0;

#[derive(Default)]
struct Node {
    /// For each letter, the child's place in the list of nodes. The root is nobody's child, so 0
    /// stands for none.
    children: [u32; 26],
    word_count: u32,
}

pub fn solution(words: Vec<String>) -> i32 {
    let mut trie = vec![Node::default()];
    for word in &words {
        insert(&mut trie, word);
    }
    words.iter().map(|word| letters_to_type(&trie, word)).sum()
}

fn insert(trie: &mut Vec<Node>, word: &str) {
    let mut node = ROOT;
    for byte in word.bytes() {
        let letter = usize::from(byte - b'a');
        if trie[node].children[letter] == 0 {
            trie[node].children[letter] = trie.len() as u32;
            trie.push(Node::default());
        }
        node = trie[node].children[letter] as usize;
        trie[node].word_count += 1;
    }
}

fn letters_to_type(trie: &[Node], word: &str) -> i32 {
    let mut node = ROOT;
    let mut typed = 0;
    for byte in word.bytes() {
        node = trie[node].children[usize::from(byte - b'a')] as usize;
        typed += 1;
        if trie[node].word_count == 1 {
            break;
        }
    }
    typed
}
