//! TOO SLOW: for each message, it reads the whole log to find the user's last nickname.
//!
//! With 100,000 records, that is billions of lines read.

pub fn solution(record: Vec<String>) -> Vec<String> {
    let mut messages = Vec::new();
    for line in &record {
        let event: Vec<&str> = line.split(' ').collect();
        let ending = match event[0] {
            "Enter" => "님이 들어왔습니다.",
            "Leave" => "님이 나갔습니다.",
            _ => continue,
        };

        // The mistake: one pass could have found the last nicknames of all users.
        let mut nickname = "";
        for other in &record {
            let words: Vec<&str> = other.split(' ').collect();
            if words[0] != "Leave" && words[1] == event[1] {
                nickname = words[2];
            }
        }
        messages.push(format!("{nickname}{ending}"));
    }
    messages
}
