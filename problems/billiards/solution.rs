//! 당구 연습: mirror the target in a wall, and the bent path off that wall becomes a straight line
//! of the same length. Try the four walls, except one that the target itself stands in front of.
//!
//! Time O(b) for b balls; memory O(b) for the answer.

pub fn solution(m: i32, n: i32, start_x: i32, start_y: i32, balls: Vec<Vec<i32>>) -> Vec<i32> {
    let mut answer = Vec::new();
    for ball in balls {
        let (x, y) = (ball[0], ball[1]);
        // Left, right, bottom and top: the image, and whether the target is in the way.
        let shots = [
            (-x, y, y == start_y && x < start_x),
            (2 * m - x, y, y == start_y && x > start_x),
            (x, -y, x == start_x && y < start_y),
            (x, 2 * n - y, x == start_x && y > start_y),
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
