use judge::Random;

pub fn generate(random: &mut Random) -> (i32, Vec<String>) {
    let sizes = random.pick(&[0..=3, 2..=4, 2..=6, 0..=30]);
    let is_a_tour = random.chance(0.2);
    let cache_size: usize = random.int(sizes);
    // With a few more cities than places, it matters most which one is dropped.
    let spare = random.pick(&[1, 1, 2, 0, cache_size + 3]);
    // Short names of two letters are often parts of each other.
    let spelling = random.pick(&["[ab]{1,6}", "[a-z]{1,6}", "[a-z]{1,20}", "a{17}[a-z]{3}"]);
    let names = random.unique((cache_size + spare).max(1), |r| r.pattern(spelling));

    let least = random.pick(&[1, 2 * cache_size + 2]);
    let count = random.size(least..=100_000);
    let mut visits = 0;
    let cities = random.vec(count, |r| {
        visits += 1;
        let name = if is_a_tour { names[visits % names.len()].clone() } else { r.pick(&names) };
        in_any_case(r, name)
    });
    (cache_size as i32, cities)
}

fn in_any_case(random: &mut Random, mut name: String) -> String {
    let last = name.len() - 1;
    let capitals = random.pick(&[0..0, 0..1, 0..last + 1, last..last + 1]);
    name[capitals].make_ascii_uppercase();
    name
}
