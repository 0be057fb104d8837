//! TOO SLOW: it applies each skill to each cell of its rectangle.
//!
//! That earns the accuracy points. At full size it is 250,000 skills of up to a million cells each.

pub fn solution(mut board: Vec<Vec<i32>>, skill: Vec<Vec<i32>>) -> i32 {
    for row in &skill {
        let [top, left, bottom, right] = [row[1], row[2], row[3], row[4]].map(|it| it as usize);
        let change = if row[0] == 1 { -row[5] } else { row[5] };
        // The mistake: the board is needed only at the end, so this can wait.
        for line in &mut board[top..=bottom] {
            for durability in &mut line[left..=right] {
                *durability += change;
            }
        }
    }
    board.iter().flatten().filter(|&&durability| durability > 0).count() as i32
}
