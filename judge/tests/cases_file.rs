//! `cases.toml` as people save it, and each mistake with its line, cause and fix.

use std::fs::File;

use crate::support::{ECHO, ONE, Space};

const GRID: &str = "fn solution(grid: Vec<Vec<u8>>) -> usize { grid.len() }";

#[test]
fn every_spelling_gives_the_same_verdict() {
    let lines = "fn solution(s: String) -> Vec<u8> { s.into_bytes() }";
    let names = "fn solution(cache_size: i32, r#box: i32, _n: i32) -> i32 { cache_size - r#box }";
    let reserved = "fn solution(note: i32, seed: i32, answer: i32, result: i32) -> i32 { note + seed + answer + result }";
    let twins = "#[allow(non_snake_case)] fn solution(n: i32, N: i32) -> i32 { N - n }";
    Space::new().expect_verdicts(&[
        (
            ECHO,
            "\u{feff}# 메모\r\n[[ case ]] # one\r\n\t'n'=+1_0\r\n\"result\" = 0xA",
            "accepted",
            &[],
        ),
        (ECHO, "case = [\n { n = 0b11,\n return = 0o3, }, # why\n]", "accepted", &[]),
        (lines, "[[case]]\r\ns = '''\r\na\r\nb'''\r\nexpected = [97, 10, 98]\r\n", "accepted", &[]),
        (names, "[[case]]\nN = 0\nbox = 1\ncacheSize = 3\nanswer = 2", "accepted", &[]),
        (
            reserved,
            "[[efficiency]]\nnote = 1\nseed = 2\nanswer = 3\nresult = 4\nreturn = 10",
            "accepted",
            &[],
        ),
        (twins, "[[case]]\nN = 5\nn = 2\nresult = 3", "accepted", &[]),
        (twins, "[[case]]\nn_ = 5\nn = 2\nresult = 3", "invalid", &["cases.toml:2", "could be"]),
    ]);
}

#[test]
fn slips_in_typing_and_pasting_name_their_fix() {
    let rows = [
        ("n = True", "lower case"),
        ("n = “1”", "straight quotes"),
        ("n = 150,000", "thousands separator"),
        ("n = [1,000]", "thousands separator"),
        ("n = hello", "double quotes"),
        ("n = None", "no null"),
        ("n = vec![1]", "without `vec!`"),
        ("n = {1, 2}", "not `{1, 2}`"),
        ("n = (1, 2)", "as an array"),
        ("n = 10L", "no suffix"),
        ("n = −1", "plain minus"),
        ("n = 1;", "semicolon"),
        ("```toml", "from Markdown"),
        ("n: 1", "in place of `:`"),
        ("n = 1 // one", "with `#`"),
        ("n\u{a0}= 1", "invisible"),
        ("n = １", "full-width"),
        ("n = \"C:\\dir\"", "single quotes"),
        ("n = \"open", "never closed"),
        ("n = [1, 2", "missing `]`"),
        ("n = [1 2]", "comma"),
        ("n =", "on the key's line"),
        ("n = 1\rm = 2", "LF or CRLF"),
    ];
    let cases = rows.map(|(line, _)| format!("[[case]]\n{line}\nresult = 1\n"));
    let mentions = rows.map(|(_, fix)| ["cases.toml:2: invalid TOML", fix]);
    let table = cases.iter().zip(&mentions).map(|(cases, it)| (ECHO, cases, "invalid", &it[..]));
    Space::new().expect_verdicts(&table.collect::<Vec<_>>());
}

#[test]
fn mistakes_of_structure_name_their_line() {
    let after = |text: &str| format!("{ONE}{text}");
    let before = |text: &str| format!("{text}\n{ONE}");
    Space::new().expect_verdicts(&[
        (ECHO, ONE.replace("[[case]]", "[case]"), "invalid", &["cases.toml:1", "`[[case]]`"]),
        (
            ECHO,
            ONE.replace("[[case]]", "[case]").repeat(2),
            "invalid",
            &["cases.toml:4", "`[[case]]`"],
        ),
        (ECHO, ONE.replace("case", "cases"), "invalid", &["cases.toml:1", "did you mean `case`"]),
        (ECHO, after("n = 2"), "invalid", &["cases.toml:4", "already defined on line 2"]),
        (ECHO, after("answer = 1"), "invalid", &["cases.toml:4", "two spellings"]),
        (ECHO, after("time_limit_ms = 5"), "invalid", &["cases.toml:4", "top of the file"]),
        (ECHO, after("[[efficiency]]\nseed = 1\nn = 1"), "invalid", &["cases.toml:4", "both"]),
        (ECHO, before("\ntime_limt_ms = 5"), "invalid", &["cases.toml:2", "mean `time_limit_ms`"]),
        (ECHO, before("time_limit_ms = 0"), "invalid", &["cases.toml:1", "from 1"]),
        (ECHO, before("tolerance = nan"), "invalid", &["cases.toml:1", "tolerance"]),
        (ECHO, before("any_order = 'yes'"), "invalid", &["cases.toml:1", "true or false"]),
        (ECHO, ONE.replace("result", "reslut"), "invalid", &["cases.toml:3", "mean `result`"]),
        (ECHO, after("[[case]]\nresult = 1"), "invalid", &["cases.toml:4", "no `n`"]),
        (ECHO, ONE.replace("n = 1", "n = 1.0"), "invalid", &["cases.toml:2", "expected i32"]),
        (
            ECHO,
            ONE.replace("t = 1", "t = 2147483648"),
            "invalid",
            &["cases.toml:3", "range for i32"],
        ),
        (ECHO, String::new(), "invalid", &["cases.toml:1", "no cases"]),
        (
            GRID,
            "[[case]]\ngrid = [\n[1], # a\n[2,\n-3],\n]".into(),
            "invalid",
            &["cases.toml:5", "grid[1][1]"],
        ),
    ]);
}

#[test]
fn other_encodings_are_named() {
    let utf16: Vec<u8> = ONE.encode_utf16().flat_map(u16::to_le_bytes).collect();
    Space::new().expect_verdicts(&[
        (
            ECHO,
            [ONE.as_bytes(), b"# \xb0\xa1"].concat(),
            "invalid",
            &["cases.toml:4", "not UTF-8", "save"],
        ),
        (ECHO, [b"\xff\xfe", &utf16[..]].concat(), "invalid", &["not UTF-8"]),
        (ECHO, utf16, "invalid", &["not UTF-8"]),
    ]);
}

#[test]
fn the_stated_limits_are_refused_by_name() {
    let nested = |depth| format!("[[case]]\nn = {}{}", "[".repeat(depth), "]".repeat(depth));
    let space = Space::new();
    space.expect_verdicts(&[
        (ECHO, nested(128), "invalid", &["expected i32"]),
        (ECHO, nested(129), "invalid", &["limit of 128"]),
        (ECHO, "a = {".repeat(100_000), "invalid", &["limit of 128"]),
        (ECHO, "a.".repeat(100_000), "invalid", &["limit of 128"]),
    ]);
    File::create(space.root.join("problems/p0/cases.toml"))
        .unwrap()
        .set_len((64 << 20) + 1)
        .unwrap();
    space.run(&["p0"]).exits(2).says(&["64 MB"]);
}
