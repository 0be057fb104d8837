use judge::Random;

pub fn generate(random: &mut Random) -> (i32, i32, i32) {
    let style = random.pick(&["walked", "walked", "any"]);
    let (x_share, n_share) = (random.pick(&[1, 4, 16, 64]), random.pick(&[1, 4, 16, 64]));
    let top: i32 = random.amount(2..=1_000_000);
    let x = random.int(1..=(top / x_share).max(2));
    let n = random.int(1..=((top - 1) / n_share).max(1));
    if style == "any" {
        return (x, top, n);
    }

    // Most targets cannot be reached, so make one by playing the operations.
    let mut y = x;
    for _ in 0..random.int(1..=30) {
        let next = random.pick(&[y + n, y * 2, y * 3]);
        if next <= top {
            y = next;
        }
    }
    (x, if n < y { y } else { top }, n)
}
