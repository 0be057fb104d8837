//! In Korean, nothing that the judge itself says is English.

use crate::support::{ECHO, ONE, Space, body};

/// Three English words in a row, outside backticks, would be a sentence.
#[track_caller]
fn assert_korean(space: &Space, arguments: &[&str], mention: &str) {
    let run = space.run(&[arguments, &["--lang", "ko"]].concat()).says(&[mention]);
    let said = run.out + &run.err;
    for prose in said.split('`').step_by(2).flat_map(str::lines) {
        let words: Vec<&str> = prose.split(' ').collect();
        let is_english =
            |word: &&str| !word.is_empty() && word.bytes().all(|it| it.is_ascii_lowercase());
        assert!(!words.windows(3).any(|three| three.iter().all(is_english)), "{said}");
    }
    assert!(["을(를)", "이(가)", "은(는)"].iter().all(|it| !said.contains(it)), "{said}");
}

#[test]
fn usage_is_korean_wherever_the_flag_stands() {
    let space = Space::empty();
    assert_korean(&space, &["--help"], "제출 후 채점하기");
    assert_korean(&space, &["--jobs", "x"], "1 이상의 정수");
    assert_korean(&space, &["--solution"], "값이 필요합니다");
    assert_korean(&space, &["--nope"], "옵션이 없습니다");
    assert_korean(&space, &[], "problems/ 폴더가 없습니다");
    assert_korean(&space, &["new", "p", "--from", "nowhere"], "그런 파일이나 폴더가 없습니다");
}

#[test]
fn causes_and_fixes_are_korean() {
    let space = Space::new();
    let hangs = body("while n > 0 { std::thread::park() } n");
    let rows = [
        (ECHO, "[[case]]\nn = True", "소문자로"),
        (ECHO, "[[case]]\nn = '{cause}'", "i32 타입이 아닙니다: \"{cause}\""),
        (ECHO, "[[efficiency]]\nseed = 1", "생성기가 필요합니다"),
        (&hangs, &format!("time_limit_ms = 50\n{ONE}"), "제한 시간 50 ms를 넘겼습니다"),
    ];
    for (source, cases, mention) in rows {
        assert_korean(space.add("p", source, cases), &["p"], mention);
    }
}

#[test]
fn a_cached_error_follows_the_language_and_json_stays_english() {
    let space = Space::new();
    space.add("p", "fn solve() {}", ONE).run(&[]).says(&["no `fn solution`"]);
    assert_korean(&space, &["p"], "`fn solution` 함수가 없습니다");
    let document = space.json(&["--lang", "ko"]);
    assert!(document["problems"][0]["message"].text().contains("no `fn solution`"));
}

#[test]
fn a_case_has_a_note_for_each_language() {
    let space = Space::new();
    let cases = "[[case]]\nnote = \"the least\"\nnote_ko = \"최솟값\"\nn = 1\nresult = 2\n";
    space.add("p", "fn solution(n: i32) -> i32 { n }", cases);
    assert!(!space.run(&["--lang", "ko"]).says(&["최솟값"]).out.contains("the least"));
    assert!(!space.run(&[]).says(&["the least"]).out.contains("최솟값"));
}
