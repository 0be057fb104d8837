use judge::Random;

const MOST: i32 = 1_000_000;

pub fn generate(random: &mut Random) -> (i32, i32) {
    let style = random.pick(&["any", "any", "any", "thin", "on the inner", "on the outer"]);
    let least = random.pick(&[2, 30, 200]);
    let r2 = random.amount(least..=MOST);
    let r1 = random.int(1..=r2 - 1);
    // A circle whose radius is a multiple of a hypotenuse has points off the axes too.
    let hypotenuse = random.pick(&[5, 13, 17, 25, 65]);
    match style {
        "thin" => (r2 - 1, r2),
        "on the inner" if r1 >= hypotenuse => (r1 - r1 % hypotenuse, r2),
        "on the outer" if r2 - r2 % hypotenuse > r1 => (r1, r2 - r2 % hypotenuse),
        _ => (r1, r2),
    }
}
