use judge::Random;

const QUESTIONS: [&str; 8] = ["RT", "TR", "CF", "FC", "JM", "MJ", "AN", "NA"];

pub fn generate(random: &mut Random) -> (Vec<String>, Vec<i32>) {
    let count = random.size(1..=1000);
    // Few kinds of question leave some pairs unasked, and pile up points. Mild answers often tie.
    let questions = if random.chance(0.6) { QUESTIONS.to_vec() } else { random.few(&QUESTIONS) };
    let choices = random.pick(&[1..=7, 1..=7, 3..=5, 5..=7]);
    let answered = random.vec(count, |r| (r.pick(&questions).to_string(), r.int(choices.clone())));
    answered.into_iter().unzip()
}
