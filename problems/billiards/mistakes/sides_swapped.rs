//! WRONG: it takes m as the table's height, and n as its width.
//!
//! The example's table is square, so it passes there.

pub fn solution(m: i32, n: i32, start_x: i32, start_y: i32, balls: Vec<Vec<i32>>) -> Vec<i32> {
    let mut answer = Vec::new();
    for ball in balls {
        let (x, y) = (ball[0], ball[1]);
        // The mistake: the right wall is at x = m, and the top wall at y = n.
        let shots = [
            (-x, y, y == start_y && x < start_x),
            (2 * n - x, y, y == start_y && x > start_x),
            (x, -y, x == start_x && y < start_y),
            (x, 2 * m - y, x == start_x && y > start_y),
        ];
        let mut shortest = i32::MAX;
        for (image_x, image_y, is_blocked) in shots {
            if !is_blocked {
                shortest = shortest.min((image_x - start_x).pow(2) + (image_y - start_y).pow(2));
            }
        }
        answer.push(shortest);
    }
    answer
}
