use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<i32>, i32, Vec<Vec<i32>>) {
    let count = random.size(1..=100) as i32;
    // Weak healing keeps health below its cap, where every second shows in the answer.
    let strongest = random.pick(&[1, 3, 10, 100]);
    let longest_cast = random.pick(&[3, 8, 50]);
    let cast_time = random.int(1..=longest_cast);
    let bandage = vec![cast_time, random.int(1..=strongest), random.int(1..=strongest)];
    let hardest = random.pick(&[5, 30, 100, 100]);

    let mut attacks = Vec::new();
    let mut time = 0;
    for still_to_come in (0..count).rev() {
        let any = random.int(1..=1000 / count);
        let casts = random.int(1..=3) * cast_time;
        let gap = random.pick(&[1, 2, casts, casts + 1, casts + 2, any]);
        time = (time + gap).min(1000 - still_to_come);
        attacks.push(vec![time, random.int(1..=hardest)]);
    }

    // Health that equals one blow brings deaths at exactly 0, and in the middle of the list.
    let blow = random.pick(&attacks)[1];
    let any = random.int(1..=1000);
    (bandage, random.pick(&[any, 1000, blow, blow + 1, 2 * hardest]), attacks)
}
