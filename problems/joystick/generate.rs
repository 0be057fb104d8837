use judge::Random;

pub fn generate(random: &mut Random) -> String {
    // The routes that fool a greedy cursor need room, so many names start long.
    let least = random.pick(&[1, 1, 8, 14]);
    let length = random.size(least..=20);
    // Stretches of A's decide the route: few or many, short or long, and at either end too.
    let share_of_a = random.pick(&[0.5, 0.7, 0.85, 0.3, 0.1]);
    let longest_run = random.pick(&[1, 1, 3, 6]);
    // At N, going down becomes as short as going up.
    let letters = random.pick(&["[B-Z]", "[B-Z]", "[BMNOZ]"]);

    let mut name = String::new();
    while name.len() < length {
        let is_a = random.chance(share_of_a);
        for _ in 0..random.int(1..=longest_run) {
            name += &random.pattern(if is_a { "A" } else { letters });
        }
    }
    name.truncate(length);
    name
}
