use judge::Random;

const LONGEST: usize = 20_000;

pub fn generate(random: &mut Random) -> (String, Vec<Vec<i32>>) {
    let word_count = random.size(1..=4000);
    // Short words of few letters repeat, and are parts of each other.
    let shapes = ["[ab]{1,2}", "[ab0]{1,4}", "[01]{1,3}", "[a-z0-9]{1,8}"];
    let shape = if word_count > 1000 { "[a-z0-9]{4,14}" } else { random.pick(&shapes) };
    let pool_size = word_count.div_ceil(random.pick(&[1, 1, 2]));
    let pool = random.vec(pool_size, |r| r.pattern(shape));
    let mut message = random.vec(word_count, |r| r.pick(&pool)).join(" ");
    message.truncate(LONGEST);
    let message = message.trim_end().to_string();

    let share = random.pick(&[0.5, 0.2, 0.8]);
    let mut ranges = if random.chance(0.3) {
        whole_words(random, &message, share)
    } else {
        anywhere(random, message.len(), share)
    };
    ranges.truncate(1000);
    if ranges.is_empty() {
        ranges.push(vec![0, message.len() as i32 - 1]);
    }
    (message, ranges)
}

fn whole_words(random: &mut Random, message: &str, share: f64) -> Vec<Vec<i32>> {
    let mut ranges = Vec::new();
    let mut start = 0;
    for word in message.split(' ') {
        let end = start + word.len() as i32;
        if random.chance(share) {
            ranges.push(vec![start, end - 1]);
        }
        start = end + 1;
    }
    ranges
}

/// Ranges that cut words, span several, touch each other, and start or end on spaces.
fn anywhere(random: &mut Random, length: usize, share: f64) -> Vec<Vec<i32>> {
    let longest = random.pick(&[1, 3, 12]).max(length as i32 / 1000);
    let last = length as i32 - 1;
    let mut ranges = Vec::new();
    let mut start = 0;
    while start <= last {
        let end = (start + random.int(0..=longest - 1)).min(last);
        if random.chance(share) {
            ranges.push(vec![start, end]);
        }
        start = end + 1;
    }
    ranges
}
