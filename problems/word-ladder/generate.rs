use judge::Random;

pub fn generate(random: &mut Random) -> (String, String, Vec<String>) {
    let count = random.size(3..=50);
    let length = random.pick(&[3, 3, 4, 5, 10]);
    // With few letters there are many ways, and many words with the same letters in other places.
    let letters = random.pick(&["abcd", "abcd", "wxyz", "abcdefghijklmnopqrstuvwxyz"]);
    // Each word is one change away from one of the latest few: 1 makes a long ladder.
    let reach = random.pick(&[1, 1, 3, 50]);

    let mut words = vec![random.string(length, letters)];
    while words.len() < count + 2 {
        let mut tries = 0;
        let changed = |r: &mut Random| {
            // A ladder can run into a corner where every neighbour is taken.
            tries += 1;
            let recent = &words[words.len().saturating_sub(reach + tries / 20)..];
            let (mut word, place) = (r.pick(recent), r.int(0..=length - 1));
            word.replace_range(place..=place, &r.string(1, letters));
            word
        };
        let word = random.until(changed, |word| !words.contains(word));
        words.push(word);
    }

    // Two words go. That may be `begin` or not, the target, or a rung that the ladder needs.
    let begin = words[0].clone();
    let target = words[words.len() - 1 - random.pick(&[0, 1, 1, 2, count / 2])].clone();
    words.remove(random.pick(&[count + 1, count + 1, count + 1, count / 2]));
    words.remove(random.pick(&[0, 0, 0, count]));
    random.shuffle(&mut words);
    (begin, target, words)
}
