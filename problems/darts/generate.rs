use judge::Random;

pub fn generate(random: &mut Random) -> String {
    random.vec(3, throw).concat()
}

fn throw(random: &mut Random) -> String {
    // 0, 1 and 10 are the numbers that a parser mixes up.
    let number = if random.chance(0.35) { random.pick(&[1, 0, 10]) } else { random.int(0..=10) };
    let area = random.pick(&["S", "D", "T"]);
    let option = random.pick(&["", "*", "#"]);
    format!("{number}{area}{option}")
}
