//! 기둥과 보 설치: write one function that says whether a part is supported. A new part needs only
//! that. For a removal, take the part out, ask about all that remain, and put it back if one fails.
//!
//! Time O(k² log k) for k commands; memory O(k).

use std::collections::BTreeSet;

const PILLAR: i32 = 0;
const BEAM: i32 = 1;
const BUILD: i32 = 1;

/// x, y and kind, which is also the order of the answer.
type Part = (i32, i32, i32);

pub fn solution(_n: i32, build_frame: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    let mut parts = BTreeSet::new();
    for command in &build_frame {
        let part = (command[0], command[1], command[2]);
        if command[3] == BUILD {
            if is_supported(&parts, part) {
                parts.insert(part);
            }
        } else {
            parts.remove(&part);
            if !parts.iter().all(|&other| is_supported(&parts, other)) {
                parts.insert(part);
            }
        }
    }
    parts.into_iter().map(|(x, y, kind)| vec![x, y, kind]).collect()
}

fn is_supported(parts: &BTreeSet<Part>, (x, y, kind): Part) -> bool {
    let has = |x, y, kind| parts.contains(&(x, y, kind));
    if kind == PILLAR {
        y == 0 || has(x, y - 1, PILLAR) || has(x - 1, y, BEAM) || has(x, y, BEAM)
    } else {
        let is_on_pillar = has(x, y - 1, PILLAR) || has(x + 1, y - 1, PILLAR);
        is_on_pillar || (has(x - 1, y, BEAM) && has(x + 1, y, BEAM))
    }
}
