use judge::Random;

pub fn generate(random: &mut Random) -> (i32, Vec<Vec<i32>>) {
    // A result takes two boxers.
    let n = random.size(2..=100);
    // A place is certain only if the matches between neighbours in strength are known, so most are.
    // Without further results, what they prove takes long chains.
    let neighbours_known = random.pick(&[0.9, 0.75, 1.0, 0.6]);
    let others_known = random.pick(&[0.0, 0.2, 0.6, 1.0]);
    let reach = random.pick(&[2, 3, 100]);

    let mut strongest_first: Vec<i32> = (1..=n as i32).collect();
    random.shuffle(&mut strongest_first);
    let mut results = Vec::new();
    for winner in 0..n {
        for loser in winner + 1..n.min(winner + reach + 1) {
            if random.chance(if loser == winner + 1 { neighbours_known } else { others_known }) {
                results.push(vec![strongest_first[winner], strongest_first[loser]]);
            }
        }
    }

    if results.is_empty() {
        results.push(strongest_first[..2].to_vec());
    }
    random.shuffle(&mut results);
    results.truncate(4500);
    (n as i32, results)
}
