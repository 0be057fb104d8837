//! `judge stress`.

use pretty_assertions::assert_eq;

use crate::support::{ECHO, Json, ONE, Space, body};

const SUM: &str = "pub fn solution(v: Vec<i32>) -> i32 { v.iter().sum() }";
const LISTS: &str = "pub fn generate(random: &mut judge::Random) -> Vec<i32> {
    let length = random.size(1..=100_000);
    random.vec(length, |r| r.int(-1000..=1000)) }";

/// A problem on lists whose solution is `SUM`, but for `bug`.
fn with_bug(space: &Space, bug: &str, cases: &str) {
    space.add("p", SUM.replace("{ ", &format!("{{ {bug} ")), cases);
    space.write("problems/p/brute.rs", SUM).write("problems/p/generate.rs", LISTS);
}

/// Plants each bug in a problem's own solution, and finds it from each seed.
fn assert_shrinks(problem: &str, grid: &str, most_cells: usize, seeds: u32, bugs: &[(&str, &str)]) {
    let (space, file) = (Space::new(), format!("problems/{problem}/solution.rs"));
    let original = space.copy(problem).read(&file);
    for (right, wrong) in bugs {
        assert!(original.contains(right), "{right}");
        space.write(&file, original.replacen(right, wrong, 1));
        for seed in 0..seeds {
            let found = space.json(&["stress", "--seed", &seed.to_string(), "--runs", "300000"]);
            let width =
                |row: &Json| if let Json::Text(row) = row { row.len() } else { row.items().len() };
            let cells: usize = found["case"]["args"][grid].items().iter().map(width).sum();
            assert!(cells <= most_cells, "{wrong}, seed {seed}: {found:?}");
        }
    }
}

fn planted_bugs_shrink(seeds: u32) {
    let rule = "(1, 3 | 4) | (0, 2) => 1,";
    let start = "match (board[row][col], live";
    let one_pattern = "if row > 0 && col > 0 && board.get(row - 1..row + 2).is_some_and(|rows| rows.iter()
        .map(|line| line.get(col - 1..col + 2)).eq([[1, 0, 1], [0, 1, 1], [1, 0, 1]].iter().map(|it| Some(&it[..]))))
        { return 1; } match (board[row][col], live";
    assert_shrinks(
        "life-game",
        "board",
        12,
        seeds,
        &[
            (rule, "(1, 2 | 3) | (0, 3) => 1,"),
            (rule, "(1, 3 | 4) | (0, 2 | 8) => 1,"),
            (rule, "(1, 3 | 4 | 7) | (0, 2) => 1,"),
            ("c < width", "c < width.min(height)"),
            (start, one_pattern),
        ],
    );
    assert_shrinks(
        "count-islands",
        "grid",
        8,
        seeds,
        &[
            ("(up, col), ", ""),
            ("(row, left), ", ""),
            ("(row, left), ", "(row, left), (row + 1, left), "),
            ("0..grid[row].len()", "0..grid.len()"),
            ("col.wrapping_sub(1)", "(col + grid[0].len() - 1) % grid[0].len()"),
        ],
    );
}

#[test]
fn planted_bugs_shrink_to_a_few_cells() {
    planted_bugs_shrink(1);
}

#[test]
#[ignore = "takes a few minutes; CI runs it"]
fn planted_bugs_shrink_from_many_seeds() {
    planted_bugs_shrink(100);
}

#[test]
fn each_kind_of_failure_is_found_and_shrunk() {
    let space = Space::new();
    let rows = [
        ("if v.iter().any(|&x| x > 500) { return -1; }", "wrong_answer", "[501]"),
        ("assert!(v.len() < 3);", "runtime_error", "[0, 0, 0]"),
        ("if v.len() == 2 { std::process::exit(0) }", "runtime_error", "[0, 0]"),
        ("while v.len() > 1 { std::thread::park() }", "time_limit", "[0, 0]"),
        ("if v.len() >= 150 { return -1; }", "wrong_answer", &format!("{:?}", [0; 150])),
    ];
    for (bug, verdict, smallest) in rows {
        with_bug(&space, bug, "time_limit_ms = 500");
        let found = space.json(&["stress", "p", "--seed", "7", "--runs", "100000"]);
        assert_eq!(
            (found["verdict"].text(), &found["case"]["args"]["v"]),
            (verdict, &Json::parse(smallest))
        );
    }
}

#[test]
fn a_seed_repeats_its_run() {
    let space = Space::new();
    with_bug(&space, "if v.len() > 4 && v[4] % 7 == 3 { return -1; }", "");
    let first = space.json(&["stress", "p", "--runs", "100000"]);
    assert_eq!(
        space.json(&["stress", "p", "--runs", "100000", "--seed", first["seed"].text()]),
        first
    );
}

#[test]
fn global_state_is_no_counterexample() {
    let space = Space::new();
    with_bug(
        &space,
        "static mut USED: bool = false; unsafe { if USED { return -1; } USED = true; }",
        "",
    );
    space
        .run(&["stress", "p", "--runs", "50"])
        .exits(0)
        .says(&["No counterexample: 50 inputs", "leaks from call to call"]);
}

#[test]
fn a_bug_that_only_a_first_call_shows_is_found() {
    let space = Space::new();
    let bug = "use std::sync::atomic::{AtomicBool, Ordering}; static USED: AtomicBool = AtomicBool::new(false);
        if !USED.swap(true, Ordering::Relaxed) && v.len() == 3 { return 7777; }";
    with_bug(&space, bug, "");
    space.run(&["stress", "p", "--seed", "1", "--runs", "2000"]).exits(1).says(&["v = [0, 0, 0]"]);
}

#[test]
#[ignore = "waits for a reference to run out of time; CI runs it"]
fn the_largest_sizes_come_last_even_for_a_slow_reference() {
    let space = Space::new();
    with_bug(&space, "assert!(v.len() < 90_000);", "");
    space.write(
        "problems/p/brute.rs",
        SUM.replace("{ ", "{ while v.len() > 50_000 { std::thread::park() } "),
    );
    let found = space.json(&["stress", "p", "--seed", "1"]);
    assert_eq!(found["verdict"].text(), "runtime_error");
    assert!(found["case"]["args"]["v"].items().len() >= 90_000);
}

#[test]
fn no_counterexample_says_how_much_was_tried() {
    let space = Space::new();
    with_bug(&space, "", "");
    space.write(
        "problems/p/generate.rs",
        "pub fn generate(_: &mut judge::Random) -> Vec<i32> { vec![1; 7] }",
    );
    let said = ["Different inputs: 1. The largest: v of length 7", "same input every time"];
    space.run(&["stress", "p", "--runs", "50"]).exits(0).says(&said);
}

#[test]
fn faults_of_the_helpers_are_theirs() {
    let space = Space::new();
    let rows = [
        ("brute", SUM.replace("{ ", "{ assert!(v.len() < 3); "), "the reference failed"),
        ("brute", "fn solution(".into(), "the reference does not compile"),
        ("brute", ECHO.into(), "differ in type"),
        ("generate", LISTS.replace("-1000..", "1001.."), "1001..=1000 is empty"),
        ("generate", "fn generate() {}".into(), "the generator does not compile"),
        (
            "generate",
            "fn generate(_: &mut judge::Random) -> bool { true }".into(),
            "expected Vec<i32>",
        ),
    ];
    for (name, source, cause) in rows {
        with_bug(&space, "", "");
        space.write(&format!("problems/p/{name}.rs"), source);
        space.run(&["stress", "p"]).exits(2).says(&[cause, &format!("{name}.rs")]);
    }
    assert_eq!(space.json(&["stress", "p"])["verdict"].text(), "invalid");
    space.add("p", "fn solution(", "").run(&["stress", "p"]).exits(1);
}

#[test]
#[ignore = "waits for a reference to run out of time; CI runs it"]
fn a_brute_force_that_hangs_is_at_fault() {
    let space = Space::new();
    with_bug(&space, "", "");
    space.write("problems/p/brute.rs", SUM.replace("{ ", "{ std::thread::park(); "));
    space.run(&["stress", "p"]).exits(2).says(&["limit of 5000 ms", "brute.rs"]);
}

#[test]
fn against_uses_the_judges_own_comparison() {
    let space = Space::new();
    with_bug(&space, "", "");
    space.write(
        "problems/p/other.rs",
        "fn solution(v: &[i64]) -> Vec<i64> { v.iter().rev().copied().collect() }",
    );
    for (setting, status) in [("any_order = true", 0), ("", 1)] {
        space.add("p", "fn solution(v: Vec<i32>) -> Vec<i32> { v }", setting);
        space.run(&["stress", "p", "--against", "other", "--runs", "300"]).exits(status);
    }
}

#[test]
fn save_adds_the_case_once_and_keeps_every_byte() {
    let space = Space::new();
    let note = "note = \"found by stress, seed 1\"";
    let block = format!("[[case]]\n{note}\nv = [0, 0]\nresult = 0\n");
    let inline = format!("{{ {note}, v = [0, 0], result = 0 }},\n]");
    let old = "[[case]]\nv = [1]\nresult = 1 # keep";
    let rows = [
        (old.to_owned(), format!("{old}\n\n{block}")),
        (
            format!("\u{feff}{old}\n").replace('\n', "\r\n"),
            format!("\u{feff}{old}\n\n{block}").replace('\n', "\r\n"),
        ),
        (
            "case = [{v = [1], result = 1}] # keep".into(),
            format!("case = [{{v = [1], result = 1}}, {inline} # keep"),
        ),
        (
            "case = [\n  {v = [1], result = 1},\n]".into(),
            format!("case = [\n  {{v = [1], result = 1}},\n  {inline}"),
        ),
    ];
    for (before, after) in rows {
        with_bug(&space, "if v.len() > 1 { return 7; }", &before);
        for said in ["Saved to problems/p/cases.toml:", "already"] {
            space.run(&["stress", "p", "--seed", "1", "--save"]).exits(1).says(&[said]);
            assert_eq!(space.read("problems/p/cases.toml"), after);
        }
        space.run(&["p"]).exits(1).says(&["Total: 50.0"]);
    }
}

#[test]
fn init_writes_starters_that_run_and_overwrites_nothing() {
    let space = Space::new();
    let source = "pub fn solution(random: &str, r#box: &[Vec<char>], _x: (f32, [bool; 2]), r: Vec<String>, c: char) -> usize {
        random.len() + r#box.len() + r.len() + c.len_utf8() }";
    space
        .add("p", source, "")
        .run(&["stress", "p"])
        .exits(2)
        .says(&["generate.rs", "judge stress p --init"]);
    space.run(&["stress", "p", "--init"]).exits(0).says(&["fill in generate.rs, brute.rs,"]);
    space
        .accept_guesses("p")
        .run(&["stress", "p"])
        .exits(2)
        .says(&["brute.rs", "not yet implemented"]);
    space
        .write("problems/p/brute.rs", source)
        .run(&["stress", "p", "--init"])
        .exits(0)
        .says(&["Kept", "Next: run"]);
    assert_eq!(space.read("problems/p/brute.rs"), source);
    space.run(&["stress", "p", "--runs", "100"]).exits(0);

    space.add("one", body("n"), ONE).run(&["stress", "one", "--init"]).exits(0);
    space
        .accept_guesses("one")
        .write("problems/one/brute.rs", ECHO)
        .run(&["stress", "one", "--runs", "100"])
        .exits(0);
}

/// Users keep seeds in `cases.toml`, so these values may never change.
#[test]
fn each_seed_gives_the_same_input_for_good() {
    let space = Space::new();
    let generator = "use judge::Random;
        pub fn generate(r: &mut Random) -> (Vec<i64>, u64, String, Vec<bool>, Vec<u8>, char) {
            let (length, mut order) = (r.size(1..=12), vec![1, 2, 3, 4, 5]);
            r.shuffle(&mut order);
            (r.vec(length, |r| r.int(-99..=99)), r.int(0..=u64::MAX), r.string(4, \"가ab\"),
             r.vec(4, |r| r.chance(0.5)), order, r.pick(&['x', 'y', 'z'])) }";
    let source = "fn solution(all: (Vec<i64>, u64, String, Vec<bool>, Vec<u8>, char)) -> String { format!(\"{all:?}\") }";
    let cases =
        ["0", "1", "18446744073709551615"].map(|seed| format!("[[efficiency]]\nseed = {seed}\n"));
    space.add("p", source, cases.concat()).write("problems/p/generate.rs", generator);
    let cases = &space.json(&[])["problems"][0]["cases"];
    let inputs: Vec<&str> = cases.items().iter().map(|case| case["actual"].text()).collect();
    let pinned = [
        r#"([54, -21, 11, -2, 68, 85, 15, 27, -56, -99, -53, 4], 14701652534245454904, "b가aa", [true, false, false, true], [3, 2, 5, 4, 1], 'x')"#,
        r#"([5, -19, 6, 29, 76, -1, -90, -91, 17, -49, 49, 72], 16028540878717345921, "b가가b", [false, true, true, true], [4, 5, 1, 3, 2], 'z')"#,
        r#"([-49, -97, 73, -18, -15, -6, 19, 51, 99, 16, -54, 51], 7467907336824037750, "가abb", [false, true, false, false], [5, 2, 4, 1, 3], 'x')"#,
    ];
    assert_eq!(inputs, pinned);
}

#[test]
fn a_stress_seed_starts_small_and_gives_the_same_inputs_for_good() {
    let space = Space::new();
    let log = r#"let log = std::fs::read_to_string("log").unwrap_or_default();
        std::fs::write("log", format!("{log}{v:?}")).unwrap();"#;
    with_bug(&space, log, "");
    space.run(&["stress", "p", "--seed", "1", "--runs", "12"]).exits(0);
    assert_eq!(
        space.read("log"),
        "[999][-260][1000][434][381][-569][408][930][-3][0][680][147, -468]"
    );
}

#[test]
fn a_starters_sizes_hide_no_parameter() {
    let space = Space::new();
    let source = "pub fn solution(arr_len: i32, arr: Vec<i32>) -> i32 { arr_len + arr[0] }";
    space.add("p", source, "").write("problems/p/brute.rs", source);
    space.run(&["stress", "p", "--init"]).exits(0);
    space.accept_guesses("p").run(&["stress", "p", "--runs", "200"]).exits(0);
    assert!(!space.read("problems/p/generate.rs").contains("let arr_len = random.size"));
}

#[test]
fn save_keeps_a_float_that_decimals_only_come_near() {
    let space = Space::new();
    let brute = "fn solution(x: f32) -> f32 { x }";
    space.add("p", brute.replace("{ x }", "{ 0.0 * x }"), "[[case]]\nx = 0\nresult = 0\n");
    space.write("problems/p/generate.rs", "pub fn generate(_: &mut judge::Random) -> f32 { 0.1 }");
    space.write("problems/p/brute.rs", brute).run(&["stress", "p", "--save"]).exits(1);
    space.run(&["stress", "p", "--save"]).exits(1).says(&["already at"]);
    space.run(&["p", "--solution", "brute", "--quiet"]).exits(0).says(&["2/2"]);
}
