use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<String>, Vec<i32>, Vec<String>) {
    let style = random.pick(&["cycle", "cycle", "reshuffled", "drawn"]);
    let noise = random.pick(&[0.03, 0.0, 0.1]);
    // Names made of a and b are often parts of one another.
    let spelling = random.pick(&["[ab]{1,4}", "[a-z]{1,4}", "[a-z]{1,12}"]);
    let days = random.size(10..=100_000);
    let kinds: usize = random.int(1..=10);

    // The last three names are not wanted.
    let names = random.unique(kinds + 3, |r| r.pattern(spelling));
    let mut number = vec![1; kinds];
    let mut basket: Vec<usize> = (0..kinds).collect();
    while basket.len() < 10 {
        let product = random.int(0..=kinds - 1);
        number[product] += 1;
        basket.push(product);
    }

    // Random sales would almost never fit, so repeat the wanted basket and spoil a few days.
    random.shuffle(&mut basket);
    let mut day = 0;
    let discount = random.vec(days, |r| {
        if style == "reshuffled" && day % 10 == 0 {
            r.shuffle(&mut basket);
        }
        let planned = if style == "drawn" { r.pick(&basket) } else { basket[day % 10] };
        day += 1;
        if r.chance(noise) {
            return r.pick(&names);
        }
        names[planned].clone()
    });
    (names[..kinds].to_vec(), number, discount)
}
