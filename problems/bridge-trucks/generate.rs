use judge::Random;

pub fn generate(random: &mut Random) -> (i32, i32, Vec<i32>) {
    let count = random.size(1..=10_000);
    // On a short bridge, trucks leave while others are still entering one a second.
    let longest = random.pick(&[10_000, 10_000, 5]);
    let bridge_length = random.size(1..=longest) as i32;
    // Under a low limit, the load often meets it exactly.
    let most_weight = random.pick(&[10, 100, 10_000]);
    let weight = random.int(1..=most_weight);

    // Any trucks; several at a time; about as many as the bridge has room for; and one at a time,
    // which takes the most seconds.
    let several = 1..=(weight / 3).max(1);
    let bridgeful = 1..=(2 * weight / bridge_length).clamp(1, weight);
    let alone = weight / 2 + 1..=weight;
    let trucks = random.pick(&[1..=weight, 1..=weight, several, bridgeful, alone]);

    let truck_weights = if random.chance(0.3) {
        random.numbers(count, trucks)
    } else {
        random.vec(count, |r| r.int(trucks.clone()))
    };
    (bridge_length, weight, truck_weights)
}
