use judge::Random;

const HOURS: usize = 24;

pub fn generate(random: &mut Random) -> (Vec<i32>, i32, i32) {
    let style = random.pick(&["near a multiple", "near a multiple", "spikes", "styled"]);
    let most_players = random.pick(&[3, 10, 100, 1000]);
    let m: i32 = random.int(1..=most_players);
    let most_hours = random.pick(&[6, 24]);
    let k = random.int(1..=most_hours);
    let players = match style {
        "near a multiple" => {
            random.vec(HOURS, |r| (m * r.int(0..=5) + r.int(-1..=1)).clamp(0, 1000))
        }
        "spikes" => random.vec(HOURS, |r| if r.chance(0.25) { r.int(0..=1000) } else { 0 }),
        _ => random.numbers(HOURS, 0..=1000),
    };
    (players, m, k)
}
