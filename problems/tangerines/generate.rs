use judge::Random;

const LARGEST_SIZE: i32 = 10_000_000;

pub fn generate(random: &mut Random) -> (i32, Vec<i32>) {
    let per_size = random.pick(&[2, 1, 4, 12, 300]);
    let aim = random.pick(&["any", "boundary", "past a boundary", "all"]);
    let length = random.size(1..=100_000);
    let kinds = (length / per_size + 1).min(length);
    let sizes = random.distinct(kinds, 1..=LARGEST_SIZE);

    let mut counts = vec![0; kinds];
    let tangerine = random.vec(length, |r| {
        let index = r.int(0..=kinds - 1);
        counts[index] += 1;
        sizes[index]
    });

    // A boundary is a k that some of the most plentiful sizes fill exactly.
    counts.sort_unstable_by(|a, b| b.cmp(a));
    let boundary: usize = counts[..random.int(1..=kinds)].iter().sum();
    let k = match aim {
        "any" => random.int(1..=length),
        "boundary" => boundary,
        "past a boundary" => (boundary + 1).min(length),
        _ => length,
    };
    (k as i32, tangerine)
}
