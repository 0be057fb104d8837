//! WRONG: it walks only on `O`, so the start becomes an obstacle once the dog has left it.
//!
//! In the examples, the dog never comes back to `S`.

pub fn solution(park: Vec<String>, routes: Vec<String>) -> Vec<i32> {
    let start_row = park.iter().position(|line| line.contains('S')).unwrap();
    let start_col = park[start_row].find('S').unwrap();
    let (mut row, mut col) = (start_row as i32, start_col as i32);

    for route in &routes {
        let (direction, distance) = route.split_once(' ').unwrap();
        let distance: i32 = distance.parse().unwrap();
        let (dr, dc) = match direction {
            "N" => (-1, 0),
            "S" => (1, 0),
            "W" => (0, -1),
            _ => (0, 1),
        };
        if (1..=distance).all(|step| is_open(&park, row + dr * step, col + dc * step)) {
            row += dr * distance;
            col += dc * distance;
        }
    }
    vec![row, col]
}

fn is_open(park: &[String], row: i32, col: i32) -> bool {
    let (height, width) = (park.len() as i32, park[0].len() as i32);
    let is_inside = (0..height).contains(&row) && (0..width).contains(&col);
    // The mistake: this should be `!= b'X'`.
    is_inside && park[row as usize].as_bytes()[col as usize] == b'O'
}
