use judge::Random;

pub fn generate(random: &mut Random) -> String {
    let pairs = random.size(1..=50_000);
    // From "()()()" to "((()))". The deepest overflows a small counter, and needs the most passes
    // of a solution that deletes "()" again and again.
    let opening = random.pick(&[0.5, 0.5, 0.3, 0.7, 0.0, 1.0]);
    let damage =
        random.pick(&["", "", "", "", "", "swap", "turn", "turn", "flip", "drop", "noise"]);

    let mut brackets = Vec::new();
    let (mut opened, mut closed) = (0, 0);
    while closed < pairs {
        if opened == closed || (opened < pairs && random.chance(opening)) {
            brackets.push('(');
            opened += 1;
        } else {
            brackets.push(')');
            closed += 1;
        }
    }

    // Random brackets are nearly always wrong at a glance, so most inputs are at most slightly off.
    // A swap or a turn keeps the counts equal.
    let last = brackets.len() - 1;
    let place = random.int(0..=last);
    match damage {
        "swap" => brackets.swap(place, random.int(0..=last)),
        "turn" => brackets[1..last].rotate_left(place.min(last - 1)),
        "flip" => brackets[place] = if brackets[place] == '(' { ')' } else { '(' },
        "drop" => _ = brackets.remove(place),
        "noise" => return random.text(place + 1, "()"),
        _ => {}
    }
    brackets.into_iter().collect()
}
