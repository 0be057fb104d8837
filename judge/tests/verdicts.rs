//! Every verdict, whatever the solution does.

use pretty_assertions::assert_eq;

use crate::support::{ECHO, ONE, Space, body};

const SPIN: &str = "loop { std::hint::black_box(n); }";
const DOWN: &str =
    "fn down(n: i64) -> i64 { if n == 0 { 0 } else { std::hint::black_box(down(n - 1)) + 1 } }";

#[test]
fn crashes_are_runtime_errors_that_show_their_line_and_their_prints() {
    let thread = "std::thread::spawn(|| -> i32 { panic!(\"inner\") }).join().unwrap() + n";
    Space::new().expect_verdicts(&[
        (
            body("print!(\"here\"); panic!(\"boom {n}\")"),
            ONE,
            "runtime_error",
            &["here", "boom 1", "solution.rs:2"],
        ),
        (body("i32::MAX + n"), ONE, "runtime_error", &["overflow", "solution.rs:2"]),
        (
            body("print!(\"bye\"); std::process::exit(n - 1)"),
            ONE,
            "runtime_error",
            &["bye", "without an answer"],
        ),
        (body("println!(\"bye {n}\"); std::process::abort()"), ONE, "runtime_error", &["bye"]),
        (body(thread), ONE, "runtime_error", &["inner"]),
        (body("let _ = std::panic::catch_unwind(|| panic!()); n"), ONE, "accepted", &[]),
    ]);
}

#[test]
fn a_panic_inside_std_is_traced_to_the_solutions_line() {
    let source = body("[i32::MAX, n].iter().sum()");
    Space::new().expect_verdicts(&[(source, ONE, "runtime_error", &["overflow", "solution.rs:2"])]);
}

#[test]
fn endless_recursion_is_a_stack_overflow() {
    let in_print = "fn f(n: i32) -> i32 { print!(\"\"); std::hint::black_box(f(n)) + 1 } f(n)";
    Space::new().expect_verdicts(&[
        (
            body(&format!("{DOWN} down(-i64::from(n)) as i32")),
            ONE,
            "runtime_error",
            &["stack overflow"],
        ),
        (body(in_print), ONE, "runtime_error", &["stack overflow"]),
    ]);
}

#[test]
#[cfg(unix)]
fn half_a_line_survives_an_overflow_and_a_time_limit() {
    let overflow = body(&format!("{DOWN} print!(\"half\"); down(-i64::from(n)) as i32"));
    Space::new().expect_verdicts(&[
        (overflow, format!("memory_limit_mb = 256\n{ONE}"), "runtime_error", &["half", "stack"]),
        (
            body(&format!("print!(\"half\"); {SPIN}")),
            format!("time_limit_ms = 200\n{ONE}"),
            "time_limit",
            &["half"],
        ),
    ]);
}

#[test]
fn limits_are_enforced() {
    let (tight, small) =
        (&*format!("time_limit_ms = 200\n{ONE}"), &*format!("memory_limit_mb = 64\n{ONE}"));
    let sleep =
        |ms| body(&format!("std::thread::sleep(std::time::Duration::from_millis({ms})); n"));
    let long_answer = "fn solution(n: usize) -> String { \"x\".repeat(n) }".to_owned();
    Space::new().expect_verdicts(&[
        (body(SPIN), tight, "time_limit", &["200 ms"]),
        (sleep(600_000), tight, "time_limit", &[]),
        (sleep(210), tight, "time_limit", &[]),
        (body("std::hint::black_box(vec![1u8; 70 << 20]); n"), small, "memory_limit", &["64 MB"]),
        (
            body("loop { std::hint::black_box(vec![n; 1 << 20].leak()); }"),
            small,
            "memory_limit",
            &[],
        ),
        (body("std::hint::black_box(vec![0u8; 1 << 30]); n"), small, "accepted", &[]),
        (body("std::hint::black_box(vec![0u8; 1 << 60]); n"), small, "memory_limit", &["system"]),
        (body("loop { println!(\"{n:1000}\") }"), ONE, "output_limit", &["8 MB"]),
        (body("print!(\"{}\", \"x\".repeat(8 << 20)); n"), ONE, "accepted", &["bytes cut"]),
        (body("print!(\"{}\", \"x\".repeat((8 << 20) + 1)); n"), ONE, "output_limit", &[]),
        (long_answer, "[[case]]\nn = 70_000_000\nresult = \"\"", "output_limit", &["64 MB"]),
    ]);
}

#[test]
fn harmless_habits_change_no_verdict() {
    let bytes = "std::io::Write::write_all(&mut std::io::stdout(), b\"a\\xffb\").unwrap(); n";
    let million = "[[case]]\nn = 1_000_000\nresult = 1_000_000";
    Space::new().expect_verdicts(&[
        (body("n + std::io::stdin().lines().count() as i32"), ONE, "accepted", &[]),
        (body("eprintln!(\"err\"); print!(\"7\"); n"), ONE, "accepted", &["err\n7"]),
        (body(bytes), ONE, "accepted", &["a\u{fffd}b"]),
        (body("println!(\"has overflowed its stack\"); n"), ONE, "accepted", &[]),
        (body("std::thread::spawn(|| loop { std::thread::park() }); n"), ONE, "accepted", &[]),
        (body(&format!("{DOWN} down(n.into()) as i32")), million, "accepted", &[]),
        (
            body("static mut CALLS: i32 = 0; unsafe { CALLS += n; CALLS }"),
            &ONE.repeat(5),
            "accepted",
            &[],
        ),
    ]);
}

#[test]
fn answers_are_compared_by_their_type() {
    let rows = [
        ("f64", "", "0.30000001", "0.3", "accepted"),
        ("f64", "", "0.30001", "0.3", "wrong_answer"),
        ("f64", "", "1000000000100", "1e12", "accepted"),
        ("f64", "tolerance = 0", "0.30000001", "0.3", "wrong_answer"),
        ("f64", "", "nan", "nan", "wrong_answer"),
        ("f64", "", "inf", "inf", "accepted"),
        ("f64", "", "1e308", "inf", "wrong_answer"),
        ("f32", "tolerance = 0", "0.1", "0.1", "accepted"),
        ("i64", "", "9007199254740992", "9007199254740993", "wrong_answer"),
        ("u64", "", "18446744073709551615", "18446744073709551615", "accepted"),
        ("Vec<i32>", "", "[2, 1]", "[1, 2]", "wrong_answer"),
        ("Vec<i32>", "any_order = true", "[2, 1]", "[1, 2]", "accepted"),
        ("Vec<i32>", "any_order = true", "[1, 1, 2]", "[1, 2, 2]", "wrong_answer"),
        ("Vec<i32>", "any_order = true", "[1, 2, 2]", "[1, 2]", "wrong_answer"),
        ("Vec<Vec<i32>>", "any_order = true", "[[2, 1]]", "[[1, 2]]", "wrong_answer"),
        ("Vec<char>", "any_order = true", "'ba'", "['a', 'b']", "accepted"),
        ("String", "any_order = true", "'ba'", "'ab'", "wrong_answer"),
        (
            "Vec<(f64, i32)>",
            "any_order = true",
            "[[1.00000001, 1], [1, 2]]",
            "[[1, 1], [1.00000001, 2]]",
            "accepted",
        ),
    ];
    Space::new().expect_verdicts(&rows.map(|(ty, setting, actual, expected, verdict)| {
        let cases = format!("{setting}\n[[case]]\nx = {actual}\nresult = {expected}");
        (format!("fn solution(x: {ty}) -> {ty} {{ x }}"), cases, verdict, &[][..])
    }));
}

#[test]
fn figures_belong_to_the_case_alone() {
    let space = Space::new();
    let source = "fn solution(megabytes: usize, _text: String) -> usize {
        std::hint::black_box(vec![1u8; megabytes << 20]).len() >> 20 }";
    let case = |n: usize, text: &str| {
        format!("[[case]]\nmegabytes = {n}\ntext = '{text}'\nresult = {n}\n")
    };
    space.add("p", source, case(100, "") + &case(0, "") + &case(0, &"x".repeat(40 << 20)));
    let cases = &space.json(&["--jobs", "1"])["problems"][0]["cases"];
    let megabytes = |index: usize| cases[index]["memory_bytes"].number() / f64::from(1 << 20);
    assert!((100.0..115.0).contains(&megabytes(0)), "{}", megabytes(0));
    assert!(megabytes(1) < 15.0, "{}", megabytes(1));
    assert!(!cfg!(target_os = "linux") || (40.0..55.0).contains(&megabytes(2)), "{}", megabytes(2));
}

#[test]
fn a_seeded_case_pays_nothing_for_its_generator() {
    let space = Space::new();
    let generator = "pub fn generate(random: &mut judge::Random) -> i32 {
        std::hint::black_box(vec![1u8; 100 << 20]);
        std::thread::sleep(std::time::Duration::from_millis(1100));
        random.size(1..=77) as i32 }";
    let cases =
        "memory_limit_mb = 32\ntime_limit_ms = 1000\n[[efficiency]]\nseed = 1\nresult = 77\n";
    space.add("p", ECHO, cases).run(&[]).exits(2).says(&["cases.toml:3", "generate.rs", "--init"]);
    space.write("problems/p/generate.rs", generator).run(&[]).exits(0).says(&["Efficiency: 100.0"]);
    space.write("problems/p/generate.rs", "pub fn generate(_: &mut judge::Random) -> i32 { 5 }");
    space.add("p", ECHO, "[[efficiency]]\nseed = 1\n").run(&[]).exits(0).says(&["not checked"]);
    space.write(
        "problems/p/generate.rs",
        "pub fn generate(_: &mut judge::Random) -> i32 { todo!() }",
    );
    space.run(&[]).exits(2).says(&["the generator failed", "generate.rs:1"]);
}

#[test]
fn fail_fast_stops_at_the_first_failure_even_if_later_cases_hang() {
    let space = Space::new();
    let cases: String = (1..=4).map(|n| format!("[[case]]\nn = {n}\nresult = 1\n")).collect();
    let source = body(&format!("if n > 2 {{ {SPIN} }} n"));
    space.add("a", source, format!("time_limit_ms = 600_000\n{cases}")).add("b", ECHO, ONE);
    let problems = &space.json(&["--fail-fast", "--jobs", "4"])["problems"];
    assert_eq!((problems.items().len(), problems[0]["cases"].items().len()), (1, 2));
    assert_eq!(problems[0]["score"].text(), "25.0");
}

#[test]
fn parallel_cases_are_reported_in_file_order() {
    let space = Space::new();
    let source =
        body("std::thread::sleep(std::time::Duration::from_millis(n as u64 * 37 % 50)); n");
    space.add(
        "p",
        source,
        (0..30).map(|n| format!("[[case]]\nn = {n}\nresult = {n}\n")).collect::<String>(),
    );
    let cases = &space.json(&["--jobs", "7"])["problems"][0]["cases"];
    let answers: Vec<u8> = cases.items().iter().map(|case| case["actual"].number() as u8).collect();
    assert_eq!(answers, Vec::from_iter(0..30));
}
