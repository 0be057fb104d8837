use judge::Random;

pub fn generate(random: &mut Random) -> String {
    // There are few short inputs, so many start longer.
    let least = random.pick(&[1, 1, 3]);
    // Seven digits come only at full size, where cases.toml chooses the seeds. On most such inputs,
    // trying every divisor of each prime takes many seconds, yet the site may accept that.
    let is_full_size = random.size(0..=100) == 100;
    let length = if is_full_size { 7 } else { random.size(least..=6) };

    // Zeros and repeated digits spell one number in several ways. The digits that a prime can end
    // in make many primes, and many products of two large primes.
    let digits = random.pick(&["0123456789", "0123456789", "0123456789", "00123", "1379"]);
    if random.chance(0.2) {
        random.text(length, digits)
    } else {
        random.string(length, digits)
    }
}
