use judge::Random;

pub fn generate(random: &mut Random) -> String {
    let shape = random.pick(&["[1-9][0-9]{0,4}", "-[1-9][0-9]{0,3}", "[+][1-9][0-9]{0,3}"]);
    random.pattern(shape)
}
