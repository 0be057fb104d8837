use judge::Random;

pub fn generate(random: &mut Random) -> (i32, Vec<Vec<i32>>, Vec<i32>) {
    let style = random.pick(&["any", "any", "near the code", "low numbers"]);
    let n = random.size(10..=30) as i32;
    let count = random.size(1..=10);

    // The replies come from a real code, so at least one code fits.
    let code = choose(random, (1..=n).collect(), 5);
    let others: Vec<i32> = (1..=n).filter(|number| !code.contains(number)).collect();
    let q = random.vec(count, |r| {
        let mut guess = match style {
            "any" => choose(r, (1..=n).collect(), 5),
            "low numbers" => choose(r, (1..=n / 2 + 2).collect(), 5),
            _ => {
                let hits = r.int(0..=5);
                [choose(r, code.clone(), hits), choose(r, others.clone(), 5 - hits)].concat()
            }
        };
        guess.sort_unstable();
        guess
    });
    let hits = |guess: &Vec<i32>| guess.iter().filter(|number| code.contains(number)).count();
    let ans = q.iter().map(|guess| hits(guess) as i32).collect();
    (n, q, ans)
}

fn choose(random: &mut Random, mut numbers: Vec<i32>, count: usize) -> Vec<i32> {
    random.shuffle(&mut numbers);
    numbers.truncate(count);
    numbers
}
