//! The site's verdict and score, and the challenges under them.

use pretty_assertions::assert_eq;

use crate::support::{ECHO, Json, ONE, Space, body};

/// Right, and as slow as `n` says.
const SLEEPER: &str = "std::thread::sleep(std::time::Duration::from_millis(n as u64)); n";

fn case(group: &str, n: i32, rest: &str) -> String {
    format!("[[{group}]]\nn = {n}\nresult = {n}\n{rest}\n")
}

fn verdicts(cases: &Json) -> Vec<&str> {
    cases.items().iter().map(|case| case["verdict"].text()).collect()
}

fn with_challenges() -> String {
    let challenges = [2, 60_000, 3].map(|n| case("challenge", n, "time_limit_ms = 500"));
    ONE.to_owned() + &challenges.concat()
}

#[test]
fn efficiency_cases_share_their_points_and_accuracy_cases_the_rest() {
    let space = Space::new();
    let groups = [("case", 1), ("case", 2), ("case", 10), ("efficiency", 3), ("efficiency", 11)];
    let cases = groups.map(|(group, n)| case(group, n, "")).concat();

    space.add("p", body("n.min(9)"), &cases).run(&[]).says(&["Total: 60.0"]);
    space.write("problems/p/cases.toml", format!("efficiency_points = 70\n{cases}"));
    space.run(&[]).says(&["Accuracy: 20.0", "Efficiency: 35.0", "Total: 55.0"]);
    space.write("problems/p/cases.toml", format!("efficiency_points = 70\n{ONE}"));
    space.run(&[]).exits(0).says(&["Total: 100.0"]);
    space.write("problems/p/cases.toml", format!("efficiency_points = 101\n{ONE}"));
    space.run(&[]).exits(2).says(&["cases.toml:1", "from 0 to 100"]);
}

#[test]
fn a_missed_challenge_costs_nothing_unless_strict() {
    let space = Space::new();
    space.add("p", body(SLEEPER), with_challenges());

    let report =
        space.run(&[]).exits(0).says(&["Missed (Time limit exceeded)", "would accept"]).out;
    assert!(report.find("Total: 100.0") < report.find("Challenge 1"), "{report}");
    space.run(&["--lang", "ko"]).says(&["도전 2 〉\t미달 (시간 초과)", "도전 3 〉\t건너뜀"]);
    space.run(&["compare"]).exits(0).says(&["missed challenge 2"]);
    space.run(&["run", "--case", "c1"]).exits(0).says(&["Challenge 1", "1 run, 1 passed"]);

    let problem = &space.json(&[])["problems"].items()[0].clone();
    assert_eq!(verdicts(&problem["cases"]), ["accepted"]);
    assert_eq!(verdicts(&problem["challenges"]), ["accepted", "time_limit", "skipped"]);

    space.run(&["--strict"]).exits(1).says(&["Total: 99.9"]);
    space.run(&["compare", "--strict"]).exits(1);
}

#[test]
fn a_wrong_answer_or_a_crash_on_a_challenge_is_a_failure() {
    let space = Space::new();
    for (code, verdict) in [("n % 256", "Wrong answer"), ("n * n / n", "Runtime error")] {
        space.add("p", body(code), with_challenges());
        space.run(&["--quiet"]).exits(1).says(&[verdict, "99.9", "on challenge 2"]);
    }
}

#[test]
fn challenges_wait_until_all_else_has_passed() {
    let space = Space::new();
    space.add("p", body("n + 1"), with_challenges());
    assert!(space.json(&[])["problems"].items()[0]["challenges"].items().is_empty());
}

#[test]
fn fill_makes_each_seed_what_its_table_says() {
    let space = Space::new();
    let generator = "pub fn generate(r: &mut judge::Random) -> i32 {
        r.size(1..=1000) as i32 * 1000 + r.int(0..=999) }";
    let top = "reference = \"solution\"\nfill = { count = 20, seeds = [4], time_limit_ms = 900 }\n";
    space.add("p", ECHO, format!("{top}{ONE}")).write("problems/p/generate.rs", generator);
    space.run(&["stress", "--fill"]).exits(0);

    let lists =
        "accuracy_seeds = [1], accuracy_growth = 49, challenge_seeds = [3, 2], challenge_limit_ms";
    let cases = space.read("problems/p/cases.toml").replace("seeds = [4], time_limit_ms", lists);
    space.write("problems/p/cases.toml", cases).run(&["stress", "--fill"]).exits(0);
    space.run(&["stress", "--fill"]).says(&["up to date"]);

    let cases = space.read("problems/p/cases.toml");
    assert!(cases.contains("[[challenge]]\nseed = 3\ntime_limit_ms = 900\n"), "{cases}");
    assert!(!cases.contains("efficiency"), "{cases}");
    let problem = &space.json(&[])["problems"].items()[0].clone();
    assert_eq!(verdicts(&problem["challenges"]), ["accepted"; 2]);
    let largest = problem["cases"].items().last().unwrap()["actual"].text();
    assert_eq!(largest.parse::<i32>().unwrap() / 1000, 50);
}

#[test]
#[ignore = "waits for 20 seconds of time-outs; CI runs it"]
fn time_outs_end_their_group_but_not_the_next() {
    let space = Space::new();
    let endless = case("case", 60_000, "").repeat(3);
    space.add("p", body(SLEEPER), endless + ONE + &case("efficiency", 1, ""));

    let problem = &space.json(&[])["problems"].items()[0].clone();
    let expected = ["time_limit", "time_limit", "skipped", "skipped", "accepted"];
    assert_eq!(verdicts(&problem["cases"]), expected);
    assert_eq!(problem["score"].text(), "20.0");
}
