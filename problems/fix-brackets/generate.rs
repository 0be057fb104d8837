use judge::Random;

pub fn generate(random: &mut Random) -> String {
    let wrong_odds = random.pick(&[0.5, 0.5, 0.9, 1.0, 0.1]);
    let longest_part = random.pick(&[500, 500, 500, 6, 3, 1]);
    let mut pairs_left = (random.size(1..=500) * random.pick(&[1, 1, 2])).min(500);

    let mut p = String::new();
    while pairs_left > 0 {
        let pairs = random.int(1..=pairs_left.min(longest_part));
        let sides = if random.chance(wrong_odds) { (')', '(') } else { ('(', ')') };
        p += &part(random, pairs, sides);
        pairs_left -= pairs;
    }
    p
}

/// A balanced string whose depth returns to 0 only at its end.
fn part(random: &mut Random, pairs: usize, (first, last): (char, char)) -> String {
    let deeper_odds = random.pick(&[0.5, 0.5, 0.2, 0.9]);
    let (mut opened, mut closed) = (0, 0);
    let mut text = String::new();
    while closed < pairs {
        if opened < pairs && (opened <= closed + 1 || random.chance(deeper_odds)) {
            text.push(first);
            opened += 1;
        } else {
            text.push(last);
            closed += 1;
        }
    }
    text
}
