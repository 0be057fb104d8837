//! 아이템 줍기: search along the outline, on a grid of twice the scale. At the true scale, two
//! parts of the outline can be one apart without being joined. Doubled, the point between them says
//! whether they are.
//!
//! Time O(length of the outline × rectangles); memory O(101²).

use std::collections::VecDeque;

const SIDE: usize = 2 * 50 + 1;

pub fn solution(
    rectangle: Vec<Vec<i32>>,
    character_x: i32,
    character_y: i32,
    item_x: i32,
    item_y: i32,
) -> i32 {
    let doubled: Vec<[i32; 4]> =
        rectangle.iter().map(|it| [it[0], it[1], it[2], it[3]].map(|at| 2 * at)).collect();
    let start = (2 * character_x, 2 * character_y);
    let item = (2 * item_x, 2 * item_y);

    let mut is_seen = [[false; SIDE]; SIDE];
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some(((x, y), half_steps)) = queue.pop_front() {
        if (x, y) == item {
            return half_steps / 2;
        }
        for (x, y) in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)] {
            if is_on_outline(&doubled, x, y) && !is_seen[x as usize][y as usize] {
                is_seen[x as usize][y as usize] = true;
                queue.push_back(((x, y), half_steps + 1));
            }
        }
    }
    unreachable!("both points are on the outer outline")
}

/// On some rectangle, and strictly inside none. That includes the rim of a hole, which is harmless:
/// it never touches the outer outline, so the search cannot get there.
fn is_on_outline(rectangles: &[[i32; 4]], x: i32, y: i32) -> bool {
    let touches =
        |&[left, bottom, right, top]: &[i32; 4]| left <= x && x <= right && bottom <= y && y <= top;
    let encloses =
        |&[left, bottom, right, top]: &[i32; 4]| left < x && x < right && bottom < y && y < top;
    rectangles.iter().any(touches) && !rectangles.iter().any(encloses)
}
