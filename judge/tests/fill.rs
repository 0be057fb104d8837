//! `judge stress --fill`, and the hashes that it writes.

use pretty_assertions::assert_eq;

use crate::support::Space;

const PAGE: &str = "제한사항\n1 ≤ v의 길이 ≤ 200,000\n1 ≤ v의 원소 ≤ 1,000,000\n입출력 예\nv\tresult\n[1, 3, 2]\t[1, 3, 3]\n";
const RIGHT: &str = "fn solution(v: Vec<i32>) -> Vec<i32> { let mut most = 0; v.iter().map(|&x| { most = x.max(most); most }).collect() }";
const CASES: &str = "problems/p/cases.toml";
const FILL: [&str; 3] = ["stress", "p", "--fill"];

fn imported() -> Space {
    let space = Space::new();
    space.paste(&["new", "p", "--from", "-"], PAGE).exits(0);
    space.write("problems/p/reference.rs", RIGHT);
    space
}

#[test]
fn a_page_and_a_reference_become_tests_that_catch_what_the_example_misses() {
    let space = imported();
    let before = space.read(CASES);
    space.run(&FILL).exits(0).says(&["24 accuracy and 5 efficiency"]);
    let after = space.read(CASES);
    assert!(after.starts_with(&before) && after.len() < 20_000 && after.contains("result_hash"));
    space.run(&FILL).exits(0).says(&["up to date"]);
    assert_eq!(space.read(CASES), after);

    std::fs::remove_file(space.root.join("problems/p/reference.rs")).unwrap();
    let quadratic = "fn solution(v: Vec<i32>) -> Vec<i32> { (1..=v.len()).map(|i| *v[..i].iter().max().unwrap()).collect() }";
    let rows = [
        (RIGHT.to_owned(), "accepted"),
        (RIGHT.replace("i32", "u64"), "accepted"),
        (RIGHT.replace("x.max(most)", "x.max(most.min(999))"), "wrong_answer"),
        (RIGHT.replace("v.iter()", "v.iter().take(199_999)"), "wrong_answer"),
        (quadratic.to_owned(), "time_limit"),
    ];
    for (source, verdict) in rows {
        space.write("problems/p/solution.rs", &source);
        let problem = &space.json(&["p", "--fail-fast"])["problems"][0];
        assert_eq!(problem["verdict"].text(), verdict, "{source}");
    }
}

#[test]
fn an_edited_generator_makes_the_case_invalid_until_its_part_is_replaced() {
    let space = imported();
    space.write("problems/p/solution.rs", RIGHT).run(&FILL).exits(0);
    let mine = "\n[[case]] # mine\nv = [7]\nresult = [7]\n";
    let filled = space.read(CASES) + mine;
    let generator = space.read("problems/p/generate.rs").replace("200_000", "900");
    space.write(CASES, &filled).write("problems/p/generate.rs", generator);
    space.run(&["p"]).exits(2).says(&["no longer makes", "--fill"]);

    space.run(&FILL).exits(0);
    let refilled = space.read(CASES);
    let (own, _) = filled.split_once("# >>>").unwrap();
    assert!(refilled.starts_with(own) && refilled.ends_with(mine) && refilled != filled);
    assert_eq!(refilled.matches("[[efficiency]]").count(), 5);
    space.run(&["p"]).exits(0);

    space
        .write(CASES, refilled.replacen("# <<<", "#", 1))
        .run(&FILL)
        .exits(2)
        .says(&["no end mark"]);
}

#[test]
fn inline_cases_and_windows_line_ends_are_filled_in_their_own_style() {
    let space = imported();
    space.write("problems/p/solution.rs", RIGHT);
    space.write(CASES, "\u{feff}case = [\r\n  { v = [1], result = [1] } # keep\r\n]\r\n");
    for seed in ["1", "2"] {
        space.run(&["stress", "p", "--fill", "--seed", seed]).exits(0);
        let filled = space.read(CASES);
        assert!(
            filled.contains("# keep") && !filled.replace("\r\n", "").contains('\n'),
            "{filled}"
        );
        space.run(&["p", "--quiet"]).exits(0).says(&["31/31"]);
    }
}

#[test]
fn it_says_why_it_writes_fewer_or_nothing() {
    let space = imported();
    let before = space.read(CASES);
    space.write("problems/p/reference.rs", "fn solution(v: Vec<i32>) -> Vec<i32> { v }");
    space.run(&FILL).exits(2).says(&["not trusted"]);
    std::fs::remove_file(space.root.join("problems/p/reference.rs")).unwrap();
    space.run(&FILL).exits(2).says(&["no reference", "reference.py"]);
    assert_eq!(space.read(CASES), before);

    space
        .paste(&["new", "q", "--from", "-"], "제한사항\n1 ≤ n ≤ 5\n입출력 예\nn\tresult\n1\t1")
        .exits(0);
    space.write("problems/q/brute.rs", "fn solution(n: i32) -> i32 { n }");
    space
        .run(&["stress", "q", "--fill"])
        .exits(0)
        .says(&["Only 5 accuracy", "at full size, only 1"]);
}

/// Users keep hashes in `cases.toml`, so these values may never change.
#[test]
fn hashes_are_the_same_for_good_and_follow_any_order() {
    let space = Space::new();
    let generator = "pub fn generate(_: &mut judge::Random) -> (Vec<i64>, String, f64, bool) { (vec![-1, 1 << 40], \"섬\".into(), 0.5, true) }";
    let source = "fn solution(v: Vec<i64>, _s: &str, _f: f64, _b: bool) -> Vec<i64> { v }";
    let case = "[[efficiency]]\nseed = 1\ninput_hash = '640327eb11546a79'\nresult_hash = '47f3f035b2213fc0-9ad8bdc0b701d920'";
    space.add("p", source, case).write("problems/p/generate.rs", generator).run(&["p"]).exits(0);

    let reversed = source.replace("{ v }", "{ vec![v[1], v[0]] }");
    space.add("p", &reversed, case).run(&["p"]).exits(1).says(&["result_hash"]);
    space.add("p", &reversed, format!("any_order = true\n{case}")).run(&["p"]).exits(0);
}
