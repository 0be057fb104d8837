//! 택배상자: the side belt is a stack. Move boxes onto it until the wanted one has left the main
//! belt. If that box is not on top then, it is buried, and the loading ends.
//!
//! Time O(n), since each box is pushed once; memory O(n).

pub fn solution(order: Vec<i32>) -> i32 {
    let mut side_belt = Vec::new();
    let mut next_box = 1;
    let mut loaded = 0;
    for wanted in order {
        while next_box <= wanted {
            side_belt.push(next_box);
            next_box += 1;
        }
        if side_belt.pop() != Some(wanted) {
            break;
        }
        loaded += 1;
    }
    loaded
}
