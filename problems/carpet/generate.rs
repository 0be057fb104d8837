use judge::Random;

pub fn generate(random: &mut Random) -> (i32, i32) {
    // Sides that add up to 2,502 have a border of 5,000. The inside then stays under 2,000,000.
    // Most carpets are far smaller, which keeps a search over all pairs of sides quick to grade.
    let sums = if random.chance(0.95) { random.pick(&[6..=60, 30..=300]) } else { 300..=2502 };
    let sum_of_sides: i32 = random.amount(sums);

    // The ends of this range are the thinnest carpet and the squarest, where loops stop too soon.
    // Between them, the area mostly has other pairs of factors too.
    let height = random.int(3..=sum_of_sides / 2);
    let width = sum_of_sides - height;

    let yellow = (width - 2) * (height - 2);
    (width * height - yellow, yellow)
}
