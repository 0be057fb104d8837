use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<i32>, Vec<i32>) {
    let style = random.pick(&["any", "any", "styled", "ties"]);
    let count = random.size(1..=1000);
    let mut list = || match style {
        "any" => random.vec(count, |r| r.int(1..=1000)),
        "styled" => random.numbers(count, 1..=1000),
        // As text, these sort in another order.
        _ => random.vec(count, |r| r.pick(&[1, 2, 9, 10, 99, 100, 1000])),
    };
    (list(), list())
}
