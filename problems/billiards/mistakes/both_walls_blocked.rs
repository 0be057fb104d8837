//! WRONG: when the two balls share a row or a column, it gives up both walls of that line.
//!
//! Only the wall behind the target is blocked. A shot away from the target comes straight back.

pub fn solution(m: i32, n: i32, start_x: i32, start_y: i32, balls: Vec<Vec<i32>>) -> Vec<i32> {
    let mut answer = Vec::new();
    for ball in balls {
        let (x, y) = (ball[0], ball[1]);
        // The mistake: none of the tests asks on which side the target lies.
        let shots = [
            (-x, y, y == start_y),
            (2 * m - x, y, y == start_y),
            (x, -y, x == start_x),
            (x, 2 * n - y, x == start_x),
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
