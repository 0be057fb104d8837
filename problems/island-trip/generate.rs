use judge::Random;

pub fn generate(random: &mut Random) -> Vec<String> {
    // Land on about six cells in ten makes the most winding islands.
    let land = random.pick(&[Some(0.5), Some(0.6), Some(0.3), Some(0.05), Some(0.9), None, None]);
    // With one digit throughout, many islands tie.
    let digits = random.pick(&["123456789", "123456789", "123456789", "1", "9"]);
    let (rows, cols) = (random.size(3..=100), random.size(3..=100));
    let is_land = match land {
        Some(share) => random.vec(rows, |r| r.vec(cols, |r| r.chance(share))),
        None => random.grid(rows, cols, true, false, &[]),
    };

    let digits: Vec<char> = digits.chars().collect();
    let mut draw = |&is_land: &bool| if is_land { random.pick(&digits) } else { 'X' };
    is_land.iter().map(|line| line.iter().map(&mut draw).collect()).collect()
}
