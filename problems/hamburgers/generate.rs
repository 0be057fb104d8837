use judge::Random;

const BURGER: [i32; 4] = [1, 2, 3, 1];

pub fn generate(random: &mut Random) -> Vec<i32> {
    // At 1.0 the ingredients come at random, and burgers are rare.
    let stray_share = random.pick(&[0.0, 0.1, 0.3, 1.0]);
    let nesting = random.pick(&[0.1, 0.25, 0.5]);
    // Most lengths are several times the size, since a burger alone takes four places.
    let length = (random.size(1..=1_000_000) * random.pick(&[1, 3, 5])).min(1_000_000);

    // What the unfinished burgers still need, the next ingredient last.
    let mut needed = Vec::new();
    random.vec(length, |r| {
        if r.chance(stray_share) {
            return r.pick(&[1, 2, 3]);
        }
        if needed.is_empty() || r.chance(nesting) {
            needed.extend(BURGER.iter().rev());
        }
        needed.pop().unwrap()
    })
}
