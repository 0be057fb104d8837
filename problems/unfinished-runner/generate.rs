use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<String>, Vec<String>) {
    let runners = random.size(1..=100_000);
    // With two letters, names repeat, are anagrams of each other, and begin each other.
    let alphabet = random.pick(&["ab", "abcdefghijklmnopqrstuvwxyz"]);
    let longest = random.pick(&[2, 20, 4, 20, 1]);
    let participant = random.vec(runners, |r| {
        let length = r.int(1..=longest);
        r.string(length, alphabet)
    });

    let mut completion = participant.clone();
    random.shuffle(&mut completion);
    completion.pop();
    (participant, completion)
}
