use judge::Random;

pub fn generate(random: &mut Random) -> (i32, Vec<Vec<i32>>) {
    let least = random.pick(&[1, 3, 5]);
    let count = random.size(least..=8);
    // Small values often leave exactly the energy that a dungeon needs. Where costs are far below
    // needs, the order matters most; where they are near, the choice of dungeons does.
    let ceiling: i32 = random.pick(&[10, 30, 100, 1000]);
    let most_cost = ceiling / random.pick(&[1, 2, 4]);

    let dungeons = random.vec(count, |r| {
        let cost = r.int(1..=most_cost);
        vec![r.int(cost..=ceiling), cost]
    });

    // Mostly enough for any one dungeon but not for all, which is where greedy rules fail.
    let highest_need = dungeons.iter().map(|dungeon| dungeon[0]).max().unwrap_or(1);
    let total_cost: i32 = dungeons.iter().map(|dungeon| dungeon[1]).sum();
    let tight = highest_need..=highest_need + total_cost / 2;
    let energy = random.pick(&[tight.clone(), tight.clone(), tight, 1..=ceiling, 1..=5 * ceiling]);
    (random.int(energy), dungeons)
}
