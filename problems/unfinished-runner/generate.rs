use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<String>, Vec<String>) {
    let (runners, longest) = (random.size(1..=100_000), random.size(1..=20));
    // With two letters, names repeat.
    let alphabet = random.pick(&["ab", "abcdefghijklmnopqrstuvwxyz"]);
    let participant = random.vec(runners, |r| {
        let length = r.int(1..=longest);
        r.string(length, alphabet)
    });
    let mut completion = participant.clone();
    random.shuffle(&mut completion);
    completion.pop();
    (participant, completion)
}
