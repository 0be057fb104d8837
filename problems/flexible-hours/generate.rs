use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<i32>, Vec<Vec<i32>>, i32) {
    let count = random.size(1..=1000);
    let startday = random.pick(&[1, 2, 3, 4, 5, 6, 7]);
    // With about one late day a week, it matters which day that is.
    let late_share = random.pick(&[0.15, 0.15, 0.03, 0.4]);
    let (schedules, timelogs) = random.vec(count, |r| employee(r, late_share)).into_iter().unzip();
    (schedules, timelogs, startday)
}

fn employee(random: &mut Random, late_share: f64) -> (i32, Vec<i32>) {
    // From 50 minutes past, the deadline falls in the next hour.
    let chosen = if random.chance(0.4) {
        random.int(7..=10) * 60 + random.int(49..=59)
    } else {
        random.int(7 * 60..=11 * 60)
    };
    let deadline = chosen + 10;

    let week = random.vec(7, |r| {
        let (earliest, latest) = r.pick(&[(deadline - 12, deadline + 12), (6 * 60, 24 * 60 - 1)]);
        let range = if r.chance(late_share) { deadline + 1..=latest } else { earliest..=deadline };
        clock(r.int(range))
    });
    (clock(chosen), week)
}

fn clock(minutes: i32) -> i32 {
    minutes / 60 * 100 + minutes % 60
}
