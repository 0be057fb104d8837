use judge::Random;

const PAIRS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('{', '}')];
const BRACKETS: [char; 6] = ['(', ')', '[', ']', '{', '}'];

pub fn generate(random: &mut Random) -> String {
    // Random brackets almost never balance, so start from a balanced string and damage some.
    let damage = if random.chance(0.5) {
        "none"
    } else {
        random.pick(&["swap", "swap", "replace", "remove", "one side", "shuffle"])
    };
    let opening_odds = random.pick(&[0.5, 0.3, 0.0, 0.7]);
    let pairs = random.size(1..=500);
    let mut text = balanced(random, pairs, opening_odds);

    let length = text.len();
    let place = random.int(0..=length - 1);
    match damage {
        "swap" => text.swap(place, (place + 1) % length),
        "replace" => text[place] = random.pick(&BRACKETS),
        "remove" => {
            text.remove(place);
        }
        "one side" => {
            let side = random.pick(&["([{", ")]}"]);
            text.retain(|&bracket| side.contains(bracket));
        }
        "shuffle" => random.shuffle(&mut text),
        _ => {}
    }
    let shift = random.int(0..=text.len() - 1);
    text.rotate_left(shift);
    String::from_iter(text)
}

fn balanced(random: &mut Random, mut pairs: usize, opening_odds: f64) -> Vec<char> {
    let kinds = if random.chance(0.8) { PAIRS.to_vec() } else { random.few(&PAIRS) };
    let mut text = Vec::new();
    let mut awaited = Vec::new();
    while pairs > 0 || !awaited.is_empty() {
        if awaited.is_empty() || (pairs > 0 && random.chance(opening_odds)) {
            let (opening, closing) = random.pick(&kinds);
            text.push(opening);
            awaited.push(closing);
            pairs -= 1;
        } else {
            text.extend(awaited.pop());
        }
    }
    text
}
