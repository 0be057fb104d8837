use judge::Random;

pub fn generate(random: &mut Random) -> (String, String, i32) {
    let length = random.size(5..=50);
    let skip_length = random.int(1..=10);
    let index = random.int(1..=20);

    let mut letters: Vec<char> = ('a'..='z').collect();
    if random.chance(0.5) {
        random.shuffle(&mut letters);
    } else {
        // The skipped letters stand in a row, often across the step from z to a.
        letters.rotate_right(random.int(0..=25));
    }
    let (skip, others) = letters.split_at_mut(skip_length);
    random.shuffle(skip);
    let s = random.string(length, &String::from_iter(&*others));
    (s, String::from_iter(&*skip), index)
}
