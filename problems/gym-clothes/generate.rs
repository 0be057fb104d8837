use judge::Random;

pub fn generate(random: &mut Random) -> (i32, Vec<i32>, Vec<i32>) {
    let least = random.pick(&[2, 2, 6]);
    let n = random.size(least..=30);
    // A letter for each student: Lost, Reserve, Both or neither. Where L and R take turns, one loan
    // in the wrong direction spoils a whole chain. A B between them must not pass a kit along.
    let piece =
        random.pick(&["[LRB.]", "[LR]", "(LR|RL|[LRB.])", "(LR|LR|RL|B)", "[LRBB]", "[LLLLR]"]);
    let is_sorted = random.chance(0.2);

    let mut row = random.vec(n, |r| r.pattern(piece)).concat();
    row.truncate(n);

    let [lost, reserve] = ['L', 'R'].map(|kind| {
        let listed = (1..).zip(row.chars()).filter(|&(_, letter)| letter == kind || letter == 'B');
        let mut students: Vec<i32> = listed.map(|(student, _)| student).collect();
        if students.is_empty() {
            students.push(random.int(1..=n as i32));
        }
        if !is_sorted {
            random.shuffle(&mut students);
        }
        students
    });
    (n as i32, lost, reserve)
}
