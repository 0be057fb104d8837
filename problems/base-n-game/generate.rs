use judge::Random;

pub fn generate(random: &mut Random) -> (i32, i32, i32, i32) {
    let bases: Vec<i32> = (2..=16).collect();
    let n = random.pick(&bases);
    let t = random.size(1..=1000) as i32;
    let m = if random.chance(0.7) { random.size(2..=100) as i32 } else { random.int(2..=100) };
    let p = random.int(1..=m);
    (n, t, m, p)
}
