use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<String>, Vec<i32>, Vec<Vec<String>>) {
    let (name_count, photo_count) = (random.size(3..=100), random.size(3..=100));
    let most_in_photo = random.size(1..=100);
    // With few letters, one name is often part of another.
    let pattern = random.pick(&["[a-z]{3,7}", "[abc]{3,7}"]);
    let strangers = random.int(0..=name_count);
    let mut people =
        random.unique((name_count + strangers).max(most_in_photo), |r| r.pattern(pattern));

    let name = people[..name_count].to_vec();
    let yearning = random.numbers(name_count, 1..=100);
    let photo = random.vec(photo_count, |r| {
        r.shuffle(&mut people);
        people[..r.size(1..=most_in_photo)].to_vec()
    });
    (name, yearning, photo)
}
