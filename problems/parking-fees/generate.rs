use judge::Random;

const LAST_MINUTE: usize = 23 * 60 + 59;

pub fn generate(random: &mut Random) -> (Vec<i32>, Vec<String>) {
    let count = random.size(1..=1000);
    // A few cars come and go many times. In a short stretch, totals meet the base time exactly.
    let car_count = random.pick(&[1, 2, 3, count.div_ceil(3), count]);
    let day = random.pick(&[0..=LAST_MINUTE, 0..=LAST_MINUTE, 0..=70, 1400..=LAST_MINUTE]);
    let longest = random.pick(&[10, 60, 1439]);
    let fees = vec![
        random.int(1..=longest),
        random.int(0..=100_000),
        random.int(1..=longest),
        random.int(1..=10_000),
    ];

    let cars: Vec<i32> = random.distinct(car_count, 0..=9999);
    let mut times = random.vec(count, |r| r.int(day.clone()));
    times.sort_unstable();
    times[0] = times[0].min(LAST_MINUTE - 1);

    // For each car: whether it is inside, and the time of its latest record.
    let mut states = vec![(false, None); car_count];
    let mut records = Vec::new();
    for time in times {
        let car = random.int(0..=car_count - 1);
        let (is_inside, latest) = states[car];
        if latest != Some(time) && (is_inside || time < LAST_MINUTE) {
            let action = if is_inside { "OUT" } else { "IN" };
            records.push(format!("{:02}:{:02} {:04} {action}", time / 60, time % 60, cars[car]));
            states[car] = (!is_inside, Some(time));
        }
    }
    (fees, records)
}
