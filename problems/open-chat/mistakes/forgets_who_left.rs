//! WRONG: it drops a user's nickname when the user leaves.
//!
//! The messages stay, and need that name. The example hides this, since its leaver comes back.

use std::collections::HashMap;

pub fn solution(record: Vec<String>) -> Vec<String> {
    let events: Vec<Vec<&str>> = record.iter().map(|line| line.split(' ').collect()).collect();

    let mut nicknames = HashMap::new();
    for event in &events {
        if event[0] == "Leave" {
            // The mistake: leaving changes nothing about the name.
            nicknames.remove(event[1]);
        } else {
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
