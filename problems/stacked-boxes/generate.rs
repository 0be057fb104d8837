use judge::Random;

pub fn generate(random: &mut Random) -> (i32, i32, i32) {
    let w = random.int(1..=10);
    let most = random.pick(&[100, 100, 20]);
    let mut n = random.int(2..=most);
    // A remainder of 0 is where formulas break: a full top layer, or a box that ends its layer.
    if random.chance(0.25) {
        n = (n / w * w).max(2);
    }
    let mut num = random.int(1..=n);
    if random.chance(0.25) {
        num = (num / w * w).max(1);
    }
    (n, w, num)
}
