use judge::Random;

pub fn generate(random: &mut Random) -> Vec<i32> {
    let style = random.pick(&["any", "any", "short", "equal"]);
    let is_shuffled = random.chance(0.8);
    let count = random.size(2..=100);
    let mut boxes: Vec<usize> = (0..count).collect();
    if is_shuffled {
        random.shuffle(&mut boxes);
    }

    // Cut the boxes into groups, and close each group into a cycle.
    let usual = random.int(1..=count / 2);
    let mut cards = vec![0; count];
    let mut rest = &boxes[..];
    while !rest.is_empty() {
        let size = match style {
            "any" => random.int(1..=rest.len()),
            "short" => random.int(1..=usual),
            _ => usual,
        };
        let (group, later) = rest.split_at(size.min(rest.len()));
        for (place, &current) in group.iter().enumerate() {
            cards[current] = group[(place + 1) % group.len()] as i32 + 1;
        }
        rest = later;
    }
    cards
}
