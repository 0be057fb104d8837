use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<i32>, Vec<Vec<i32>>) {
    let length = random.size(1..=100);
    let command_count = random.size(1..=50);
    // Ties catch a set, and numbers of one to three digits an order of strings.
    let array = if random.chance(0.5) {
        random.numbers(length, 1..=100)
    } else {
        random.vec(length, |r| r.int(1..=100))
    };

    // The parts overlap, so a sort in place spoils the later ones.
    let commands = random.vec(command_count, |r| {
        let (one, other) = (r.int(1..=length as i32), r.int(1..=length as i32));
        let (first, last) = (one.min(other), one.max(other));
        vec![first, last, r.int(1..=last - first + 1)]
    });
    (array, commands)
}
