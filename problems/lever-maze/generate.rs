use judge::Random;

pub fn generate(random: &mut Random) -> Vec<String> {
    let rows = random.size(5..=100);
    let cols = random.size(5..=100);
    // Which mark gets which place varies, so that any one of them may lie between the others.
    let mut marks = ['S', 'L', 'E'];
    random.shuffle(&mut marks);
    random.grid(rows, cols, 'O', 'X', &marks).into_iter().map(String::from_iter).collect()
}
