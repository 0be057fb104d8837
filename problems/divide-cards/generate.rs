use judge::Random;

const LARGEST: i32 = 100_000_000;

pub fn generate(random: &mut Random) -> (Vec<i32>, Vec<i32>) {
    let most_factor = random.pick(&[12, 12, 100, 5000]);
    let shared = random.pick(&[1, 1, 2, 6, 35, 10_000]);
    let most_multiple = random.pick(&[4, 10, 1000, LARGEST]);
    let twist = random.pick(&["none", "none", "one multiple", "one stray"]);
    let avoids_multiples = random.chance(0.7);
    let length = random.size(1..=500_000);

    let bases = [0; 2].map(|_| shared * random.int(1..=most_factor));
    let mut hands = [0, 1].map(|hand| {
        let (base, other) = (bases[hand], bases[1 - hand]);
        let most = most_multiple.min(LARGEST / base);
        random.vec(length, |r| {
            let card = base * r.int(1..=most);
            // Left to chance, a long hand always has a multiple of the other's base.
            if avoids_multiples && card % other == 0 && card > base {
                card - base
            } else {
                card
            }
        })
    });

    // One card, anywhere in a hand, can change the answer.
    let (hand, place) = (random.int(0..=1), random.int(0..=length - 1));
    let common = (bases[0] / shared).saturating_mul(bases[1]);
    match twist {
        "one multiple" if common <= LARGEST => hands[hand][place] = common,
        "one stray" => hands[hand][place] = shared * random.int(1..=LARGEST / shared),
        _ => {}
    }
    let [array_a, array_b] = hands;
    (array_a, array_b)
}
