use judge::Random;

pub fn generate(random: &mut Random) -> (i32, i64, i64) {
    let place = random.pick(&["anywhere", "row's end", "diagonal", "start", "end"]);
    let is_narrow = random.chance(0.3);
    let n: i64 = random.amount(1..=10_000_000);
    let wanted = random.size(1..=100_000) as i64;
    // In a narrow table, the slice covers several rows.
    let n = if is_narrow { n.min(wanted.isqrt() * 2) } else { n };
    let length = wanted.min(n * n);

    let row = random.int(0..=n - 1);
    let covered = match place {
        "anywhere" => row * n + random.int(0..=n - 1),
        "row's end" => row * n + n - 1,
        "diagonal" => row * n + row,
        "start" => 0,
        _ => n * n - 1,
    };
    let left = (covered - random.int(0..=length - 1)).clamp(0, n * n - length);
    (n as i32, left, left + length - 1)
}
