use judge::Random;

pub fn generate(random: &mut Random) -> Vec<Vec<i32>> {
    let count = random.size(1..=500);
    // Short jobs often end just as another is requested. With long ones, a wrong order survives
    // the rounding of the mean.
    let longest = random.pick(&[10, 4, 50, 1000]);
    // From a disk that is never free to one that is often idle.
    let work = count as i32 * longest / 2;
    let latest = random.pick(&[work, work / 2, 2 * work, 3, 1000]).min(1000);
    // On a coarse clock, requests come together and meet the ends of long jobs too.
    let tick = random.pick(&[1, 1, (longest / 5).max(1)]);

    let mut jobs = random
        .vec(count, |r| vec![r.int(0..=latest / tick) * tick, r.int(1..=longest / tick) * tick]);
    if random.chance(0.2) {
        jobs.sort_by_key(|job| job[0]);
    }
    jobs
}
