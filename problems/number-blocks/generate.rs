use judge::Random;

const ROAD: i64 = 1_000_000_000;
const LAST_BLOCK: i64 = 10_000_000;

pub fn generate(random: &mut Random) -> (i64, i64) {
    let widest = random.pick(&[1000, 5000]);
    // The stretch covers this place.
    let place = match random.pick(&["start", "near", "near", "square", "last block", "far"]) {
        "start" => random.int(1..=50),
        "near" => random.int(1..=100_000),
        "square" => {
            let root: i64 = random.pick(&[7, 11, 97, 997, 3163, 9973, 31_607]);
            root * root
        }
        "last block" => LAST_BLOCK * random.pick(&[2, 2, 3, 3, 5, 10, 97, 100]),
        _ => random.int(2 * LAST_BLOCK..=ROAD),
    };
    let width = random.size(0..=widest) as i64;
    let begin = (place - random.int(0..=width)).clamp(1, ROAD - width);
    (begin, begin + width)
}
