//! The small functions that a draft may call. They are written into it, so the user can edit them.

use crate::base::message::{Message, message};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Helper {
    Amount,
    List,
    Distinct,
    Spread,
    Letters,
    Few,
    Different,
    Edges,
}

/// Valid Rust, with `INT` for an integer type and a blank line between functions.
const SOURCE: &str = include_str!("helpers.txt");

impl Helper {
    pub fn name(self) -> &'static str {
        match self {
            Self::Amount => "draw_amount",
            Self::List => "draw_list",
            Self::Distinct => "draw_distinct",
            Self::Spread => "draw_spread",
            Self::Letters => "draw_letters",
            Self::Few => "draw_few",
            Self::Different => "draw_different",
            Self::Edges => "draw_edges",
        }
    }

    pub fn needs(self) -> Option<Self> {
        match self {
            Self::List => Some(Self::Spread),
            Self::Letters => Some(Self::Few),
            _ => None,
        }
    }

    pub fn is_for_integers(self) -> bool {
        self <= Self::Spread
    }

    pub fn source(self) -> &'static str {
        let start = format!("fn {}", self.name());
        let mut functions = SOURCE.split_inclusive("\n}\n").map(str::trim_start);
        functions.find(|function| function.starts_with(&start)).expect("each helper is in the file")
    }

    pub fn doc(self) -> Message {
        match self {
            Self::Amount => message!(
                "A number that may drive the running time: small at first, near its most at full size.",
                "실행 시간을 좌우할 수 있는 수. 처음에는 작고, 가장 큰 입력에서는 최댓값에 가깝습니다."
            ),
            Self::List => message!(
                "Numbers that may be rising, falling, or in no order.",
                "오름차순, 내림차순, 또는 무작위 순서의 수들."
            ),
            Self::Distinct => message!(
                "Different numbers: rising, falling, or shuffled.",
                "서로 다른 수들. 오름차순, 내림차순, 또는 무작위 순서입니다."
            ),
            Self::Spread => message!(
                "The whole range, or a narrow part at one end, where ties are common.",
                "범위 전체, 또는 같은 값이 자주 나오는 한쪽 끝의 좁은 구간."
            ),
            Self::Letters => {
                message!("The alphabet, or only a little of it.", "주어진 문자 전체, 또는 그 일부.")
            }
            Self::Few => message!(
                "All the options, two or three, mostly one, or only one.",
                "선택지 전체, 두세 개, 주로 하나, 또는 단 하나."
            ),
            Self::Different => message!(
                "Items that all differ. There are fewer if no new one turns up.",
                "서로 다른 원소들. 새 값이 더 나오지 않으면 개수가 줄어듭니다."
            ),
            Self::Edges => message!(
                "A connected graph on `0..nodes`: a tree from parents to children, then more edges.",
                "`0..nodes` 위의 연결 그래프. 부모에서 자식으로 가는 트리에 간선을 더합니다."
            ),
        }
    }
}
