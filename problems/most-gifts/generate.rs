use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<String>, Vec<String>) {
    let most_friends = random.size(2..=50);
    let length = random.size(1..=10_000);
    // In a small circle the same two friends meet often, and close calls decide the answer.
    let count = most_friends.min(random.pick(&[50, 50, 7, 4]));
    // Short names over few letters are often part of each other.
    let spelling = random.pick(&["[a-c]{1,4}", "[a-z]{1,3}", "[a-z]{1,10}"]);
    // Gifts that are returned make ties above zero, which the gift index has to break.
    let return_chance = random.pick(&[0.0, 0.5, 0.9, 1.0]);

    let mut friends = random.unique(count, |r| r.pattern(spelling));
    // With few givers, the others have negative indices, or appear in no record.
    let everyone: Vec<usize> = (0..count).collect();
    let givers = random.few(&everyone);

    let mut gifts = Vec::new();
    while gifts.len() < length {
        let giver = random.pick(&givers);
        let receiver = (giver + random.pick(&everyone[1..])) % count;
        gifts.push(format!("{} {}", friends[giver], friends[receiver]));
        if gifts.len() < length && random.chance(return_chance) {
            gifts.push(format!("{} {}", friends[receiver], friends[giver]));
        }
    }
    random.shuffle(&mut friends);
    random.shuffle(&mut gifts);
    (friends, gifts)
}
