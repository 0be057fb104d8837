use judge::Random;

const FRIENDS: [char; 8] = ['A', 'C', 'F', 'J', 'M', 'N', 'R', 'T'];

pub fn generate(random: &mut Random) -> (i32, Vec<String>) {
    let signs = random.pick(&["=<>", "=<>", "<>"]);
    let involved = random.pick(&[8, 8, 5, 3]);
    let has_wild_rule = random.chance(0.25);
    let count = random.size(1..=100);

    // Random rules nearly always clash, so these are all true of one hidden order.
    let mut friends = FRIENDS;
    random.shuffle(&mut friends);
    let mut places: Vec<usize> = (0..8).collect();
    random.shuffle(&mut places);
    let mut data = random.vec(count, |r| {
        let first = r.int(0..=involved - 1);
        let second = (first + r.int(1..=involved - 1)) % involved;
        let between = places[first].abs_diff(places[second]) - 1;
        let (sign, gap) = match r.string(1, signs).as_str() {
            "<" if between < 6 => ('<', r.int(between + 1..=6)),
            ">" if between > 0 => ('>', r.int(0..=between - 1)),
            _ => ('=', between),
        };
        format!("{}~{}{sign}{gap}", friends[first], friends[second])
    });

    if has_wild_rule {
        let rule = &mut data[random.int(0..=count - 1)];
        rule.replace_range(3.., &random.pattern("[=<>][0-6]"));
    }
    (count as i32, data)
}
