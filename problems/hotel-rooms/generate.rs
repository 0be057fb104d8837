use judge::Random;

const MOST_ROOMS: i64 = 1_000_000_000_000;
/// Up to this many guests the hotel is small too, so that a plain table earns the accuracy points.
const FEW_GUESTS: usize = 1000;

pub fn generate(random: &mut Random) -> (i64, Vec<i64>) {
    let style = random.pick(&["spread", "crowded", "one room", "a few rooms", "styled"]);
    let count = random.size(1..=200_000);
    let is_large = count > FEW_GUESTS;
    let guests = count as i64;
    let reach = if is_large { MOST_ROOMS / 2 } else { 2 * guests };

    let wishes: Vec<i64> = match style {
        "spread" => random.vec(count, |r| r.int(1..=guests)),
        "crowded" => random.vec(count, |r| r.int(1..=guests / 4 + 1)),
        "one room" => vec![1; count],
        "a few rooms" => {
            let favourites = random.vec(4, |r| r.int(1..=reach));
            random.vec(count, |r| r.pick(&favourites))
        }
        _ => random.numbers(count, 1..=reach),
    };

    // Moving all the wishes up to the hotel's end makes some guest take the very last room.
    let needed = highest_room_given(&wishes);
    let k = if is_large { MOST_ROOMS } else { needed + random.pick(&[0, 0, 1, 10, 1000]) };
    let shift = if random.chance(0.5) { k - needed } else { random.int(0..=k - needed) };
    (k, wishes.iter().map(|wish| wish + shift).collect())
}

/// Which rooms end up taken does not depend on the order of the guests.
fn highest_room_given(wishes: &[i64]) -> i64 {
    let mut sorted = wishes.to_vec();
    sorted.sort_unstable();
    sorted.into_iter().fold(0, |highest, wish| wish.max(highest + 1))
}
