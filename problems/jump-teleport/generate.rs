use judge::Random;

pub fn generate(random: &mut Random) -> i32 {
    let style = random.pick(&["any", "any", "any", "any", "zeros", "ones"]);
    let n: i32 = random.amount(1..=1_000_000_000);
    // The other styles end in a run of equal binary digits, up to 100...0 and 11...1.
    let run = random.int(0..=n.ilog2());
    let rounded = n >> run << run;
    match style {
        "any" => n,
        "zeros" => rounded,
        _ => (rounded - 1).max(1),
    }
}
