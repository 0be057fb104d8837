use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<i32>, i32) {
    let most = random.pick(&[20, 50_000, 50_000, 1_000_000]);
    let count = random.size(2..=most);
    // Mild foods tie, and zeros mix to zero.
    let hottest = random.pick(&[10, 1000, 1_000_000]);
    let style = random.pick(&["food", "mixture", "mixture", "last mixture", "any", "any"]);
    let scoville = random.numbers(count, 0..=hottest);

    // Every mixture must fit in an i32. Those of a hundred foods always do. Otherwise the worst is
    // a food just under k with a mixture just under 3k, which makes 7k.
    let highest_k = if count <= 100 { 1_000_000_000 } else { 300_000_000 };
    // A k at or next to a value that really occurs tells `<` from `<=`.
    let near = match style {
        "food" => random.pick(&scoville),
        "mixture" if count <= 100 => mildest_after(&scoville, random.int(1..=count - 1)),
        "last mixture" if count <= 100 => mildest_after(&scoville, count - 1),
        _ => {
            let reach = random.pick(&[3 * hottest, 100 * hottest, highest_k]);
            random.int(0..=reach)
        }
    };
    (scoville, (near + random.pick(&[0, 0, 1, -1])).clamp(0, highest_k))
}

fn mildest_after(scoville: &[i32], mixes: usize) -> i32 {
    let mut foods = scoville.to_vec();
    foods.sort_unstable();
    for _ in 0..mixes {
        let mixture = foods.remove(0) + 2 * foods.remove(0);
        foods.insert(foods.partition_point(|&food| food < mixture), mixture);
    }
    foods[0]
}
