use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<i32>, i32) {
    let run = random.pick(&["any", "any", "any", "short", "prefix", "suffix", "whole"]);
    // Small values give many runs with the same sum.
    let largest = random.pick(&[1000, 1000, 3, 6, 12]);
    let is_styled = random.chance(0.4);
    let length = random.size(5..=1_000_000);
    let mut sequence: Vec<i32> = if is_styled {
        random.numbers(length, 1..=largest)
    } else {
        random.vec(length, |r| r.int(1..=largest))
    };
    sequence.sort_unstable();

    let last = length - 1;
    let mut start = if matches!(run, "prefix" | "whole") { 0 } else { random.int(0..=last) };
    let mut end = match run {
        "short" => last.min(start + random.int(0..=1_usize)),
        "suffix" | "whole" => last,
        _ => random.int(start..=last),
    };
    // k is at least 5, which five numbers always reach.
    while sequence[start..=end].iter().sum::<i32>() < 5 {
        if end < last {
            end += 1;
        } else {
            start -= 1;
        }
    }
    let k = sequence[start..=end].iter().sum();
    (sequence, k)
}
