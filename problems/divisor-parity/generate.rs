use judge::Random;

pub fn generate(random: &mut Random) -> (i32, i32) {
    let span = random.size(0..=999) as i32;
    // Squares are the numbers that are subtracted, so one often stands at an end.
    let square = random.pick(&Vec::from_iter(1..=31_i32)).pow(2);
    let anywhere = random.pick(&Vec::from_iter(1..=1000 - span));
    let left = random.pick(&[anywhere, anywhere, square, square - span]).clamp(1, 1000 - span);
    (left, left + span)
}
