use judge::Random;

const DAY: usize = 24 * 60;

pub fn generate(random: &mut Random) -> Vec<Vec<String>> {
    // With all times on a coarse grid, one assignment often ends just as another starts.
    let coarseness = random.pick(&[1, 1, 5, 10, 20]);
    let longest = random.pick(&[2, 3, 5, 10, 100]);
    let spacing = random.pick(&[2, 3, 5, 10, 50]);
    let count = random.size(3..=1000);
    let unit = if count * coarseness <= DAY { coarseness } else { 1 };

    let slots = (count * spacing).min(DAY / unit);
    let first_slot: usize = random.int(0..=DAY / unit - slots);
    let mut starts: Vec<usize> = (first_slot..first_slot + slots).collect();
    random.shuffle(&mut starts);
    starts.truncate(count);
    if random.chance(0.3) {
        starts.sort_unstable();
    }

    let name_pattern = random.pick(&["[a-z]{2,3}", "[a-z]{2,10}"]);
    let names = random.unique(count, |r| r.pattern(name_pattern));
    let mut plans = Vec::new();
    for (name, slot) in names.into_iter().zip(starts) {
        let start = slot * unit;
        let minutes = unit * random.int(1..=longest.min(100 / unit));
        plans.push(vec![name, format!("{:02}:{:02}", start / 60, start % 60), minutes.to_string()]);
    }
    plans
}
