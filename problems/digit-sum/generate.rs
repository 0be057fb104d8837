use judge::Random;

pub fn generate(random: &mut Random) -> i32 {
    if random.chance(0.05) {
        return 10_i32.pow(random.int(0..=8));
    }
    let digits = random.pick(&["[1-9][0-9]{0,7}", "[1-9][0-9]{4,7}", "[19][019]{0,7}"]);
    random.pattern(digits).parse().unwrap()
}
