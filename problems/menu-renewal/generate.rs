use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<String>, Vec<i32>) {
    // With few dishes on offer, orders overlap and counts tie.
    let variety = random.pick(&[4, 6, 8, 12, 26]);
    let longest = random.pick(&[3, 4, 5, 6, 10]).min(variety);
    let size_odds = random.pick(&[0.2, 0.5, 1.0]);
    let count = random.size(2..=20);
    let mut dishes: Vec<char> = ('A'..='Z').collect();
    random.shuffle(&mut dishes);
    dishes.truncate(variety);

    let mut orders = random.vec(count, |r| {
        let length = r.int(2..=longest);
        r.shuffle(&mut dishes);
        dishes[..length].to_vec()
    });

    // Two guests share enough dishes for one of the sizes, so the answer is never empty.
    let shared = random.int(2..=longest);
    random.shuffle(&mut dishes);
    for order in &mut orders[..2] {
        let length = order.len().max(shared);
        random.shuffle(&mut dishes[shared..]);
        *order = dishes[..length].to_vec();
        random.shuffle(order);
    }
    random.shuffle(&mut orders);

    let course = (2..=10).filter(|&size| size == shared as i32 || random.chance(size_odds));
    (orders.into_iter().map(String::from_iter).collect(), course.collect())
}
