use judge::Random;

const MOST: i64 = 1_000_000_000_000_000;

pub fn generate(random: &mut Random) -> Vec<i64> {
    let count = random.size(1..=100_000);
    random.vec(count, |r| match r.pick(&["small", "any", "ends in ones", "all ones"]) {
        "small" => r.int(0..=100),
        "any" => r.int(0..=MOST),
        // A long run of ones at the end is rare by chance, and puts the answer far away.
        "ends in ones" => {
            let ones: u32 = r.int(1..=49);
            (r.int(1..=MOST >> ones) << ones) - 1
        }
        _ => (1 << r.int(1..=49_u32)) - 1,
    })
}
