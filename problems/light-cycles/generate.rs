use judge::Random;

/// Many `S` make long straight runs, and many turns of one kind make short cycles.
const MIXES: [&str; 8] = ["SLR", "SLR", "SLR", "LR", "SL", "SR", "SSSSSSLR", "LLLLLLSR"];

pub fn generate(random: &mut Random) -> Vec<String> {
    let is_patterned = random.chance(0.2);
    let letters = random.pick(&MIXES);
    let (rows, cols) = (random.size(1..=500), random.size(1..=500));
    let cells = if is_patterned {
        random.text(rows * cols, "SLR")
    } else {
        random.string(rows * cols, letters)
    };
    (0..rows).map(|row| cells[row * cols..(row + 1) * cols].to_string()).collect()
}
