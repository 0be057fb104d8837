//! 서울에서 김서방 찾기: look through the names from the front, and put the index into the sentence.
//!
//! Time O(n); memory O(1).

pub fn solution(seoul: Vec<String>) -> String {
    let index = seoul.iter().position(|name| name == "Kim").expect("Kim is always there");
    format!("김서방은 {index}에 있다")
}
