use judge::Random;

pub fn generate(random: &mut Random) -> (String, Vec<String>) {
    let count = random.size(1..=20);
    let longest = random.pick(&[4, 8, 26]);
    let length = random.int(1..=longest);
    let mut letters: Vec<char> = ('A'..='Z').collect();
    random.shuffle(&mut letters);
    let (order, free) = letters.split_at(length);
    let trees = random.vec(count, |r| r.until(|r| tree(r, order, free), |tree| tree.len() >= 2));
    (order.iter().collect(), trees)
}

/// A possible tree, or one that is a small change away from it.
fn tree(random: &mut Random, order: &[char], free: &[char]) -> String {
    let mut skills = order[..random.int(0..=order.len())].to_vec();
    if skills.len() >= 2 {
        let at = random.int(0..=skills.len() - 2);
        match random.pick(&["none", "none", "skip", "swap", "late start", "shuffle"]) {
            "skip" => _ = skills.remove(at),
            "swap" => skills.swap(at, at + 1),
            "late start" => skills = skills.split_off(at + 1),
            "shuffle" => random.shuffle(&mut skills),
            _ => {}
        }
    }
    let mut free = free.to_vec();
    random.shuffle(&mut free);
    let most = random.pick(&[2, 5, 26]).min(free.len());
    for &letter in &free[..random.int(0..=most)] {
        skills.insert(random.int(0..=skills.len()), letter);
    }
    skills.into_iter().collect()
}
