//! 오픈채팅방: every message ends up showing its user's last nickname. So find the last nicknames
//! first, and only then write the messages.
//!
//! Time O(n); memory O(n).

use std::collections::HashMap;

pub fn solution(record: Vec<String>) -> Vec<String> {
    let events: Vec<Vec<&str>> = record.iter().map(|line| line.split(' ').collect()).collect();

    let mut nicknames = HashMap::new();
    for event in &events {
        if event[0] != "Leave" {
            nicknames.insert(event[1], event[2]);
        }
    }

    let mut messages = Vec::new();
    for event in &events {
        let nickname = nicknames[event[1]];
        match event[0] {
            "Enter" => messages.push(format!("{nickname}님이 들어왔습니다.")),
            "Leave" => messages.push(format!("{nickname}님이 나갔습니다.")),
            _ => {}
        }
    }
    messages
}
