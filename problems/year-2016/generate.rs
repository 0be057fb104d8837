use judge::Random;

const MONTH_LENGTHS: [i32; 12] = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

pub fn generate(random: &mut Random) -> (i32, i32) {
    // There are only 366 inputs, so each is as likely as the others.
    let mut dates = Vec::new();
    for (month, length) in (1..).zip(MONTH_LENGTHS) {
        dates.extend((1..=length).map(|day| (month, day)));
    }
    random.pick(&dates)
}
