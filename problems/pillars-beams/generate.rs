use judge::Random;
use std::collections::BTreeSet;

const PILLAR: i32 = 0;
const BEAM: i32 = 1;

type Part = (i32, i32, i32);

pub fn generate(random: &mut Random) -> (i32, Vec<Vec<i32>>) {
    let removal_odds = random.pick(&[0.3, 0.1, 0.5]);
    let n = random.size(5..=100) as i32;
    let count = (random.size(1..=1000) * random.pick(&[1, 3, 6])).min(1000);
    // In a narrow strip at either edge, parts soon depend on each other.
    let width = random.pick(&[2, 3, 4, 5, n]);
    let left = random.pick(&[0, n - width]);
    let mut opening = frame(random, left, width, n).into_iter();

    let mut parts = BTreeSet::new();
    let mut commands = Vec::new();
    while commands.len() < count {
        let part = opening.next().unwrap_or_else(|| {
            if !parts.is_empty() && random.chance(removal_odds) {
                any_of(random, &parts)
            } else {
                new_part(random, &parts, left, width, n)
            }
        });
        // The commands are played as they are made, so only a part that stands is ever removed.
        let is_removal = parts.remove(&part);
        let is_there_after = if is_removal {
            !parts.iter().all(|&other| is_supported(&parts, other))
        } else {
            is_supported(&parts, part)
        };
        if is_there_after {
            parts.insert(part);
        }
        commands.push(vec![part.0, part.1, part.2, i32::from(!is_removal)]);
    }
    (n, commands)
}

/// What is built first: nothing, a deck on a row of pillars, or a tower up to the top of the wall.
fn frame(random: &mut Random, left: i32, width: i32, n: i32) -> Vec<Part> {
    let height = random.pick(&[0, 0, 1, 1, 2, n]);
    let (from, to) = match height {
        0 => return Vec::new(),
        1 | 2 => (left, left + width),
        _ if left == 0 => (0, 0),
        _ => (n, n),
    };
    let pillars = (from..=to).flat_map(|x| (0..height).map(move |y| (x, y, PILLAR)));
    pillars.chain((from..to).map(|x| (x, height, BEAM))).collect()
}

/// Mostly a free place where the part would stand. Failing that, any place within the strip.
fn new_part(random: &mut Random, parts: &BTreeSet<Part>, left: i32, width: i32, n: i32) -> Part {
    let mut part = (left, 0, PILLAR);
    for _ in 0..random.pick(&[8, 8, 8, 1]) {
        let (x, y, _) = if parts.is_empty() || random.chance(0.2) {
            (random.int(left..=left + width), 0, PILLAR)
        } else {
            any_of(random, parts)
        };
        let (x, y) = (x + random.pick(&[0, -1, 1]), y + random.pick(&[0, 0, 1, 1, -1]));
        part = if random.chance(0.5) {
            (x.clamp(left, left + width), y.clamp(0, n - 1), PILLAR)
        } else {
            (x.clamp(left, left + width - 1), y.clamp(1, n), BEAM)
        };
        if !parts.contains(&part) && is_supported(parts, part) {
            break;
        }
    }
    part
}

fn any_of(random: &mut Random, parts: &BTreeSet<Part>) -> Part {
    random.pick(&Vec::from_iter(parts.iter().copied()))
}

fn is_supported(parts: &BTreeSet<Part>, (x, y, kind): Part) -> bool {
    let has = |x, y, kind| parts.contains(&(x, y, kind));
    if kind == PILLAR {
        y == 0 || has(x, y - 1, PILLAR) || has(x - 1, y, BEAM) || has(x, y, BEAM)
    } else {
        let is_on_pillar = has(x, y - 1, PILLAR) || has(x + 1, y - 1, PILLAR);
        is_on_pillar || (has(x - 1, y, BEAM) && has(x + 1, y, BEAM))
    }
}
