//! `--watch`.

use std::fs;

use crate::support::{ECHO, Live, ONE, Space, body, wait_until};

#[test]
fn each_save_is_graded_whatever_came_before() {
    let space = Space::new();
    space.add("p", ECHO, ONE);
    let judge = Live::start(&mut space.command(&["p", "--watch"]));
    judge.wait_for("Total: 100.0");
    space.write("problems/p/solution.rs", body("n +"));
    judge.wait_for("Compile error");
    space.write("problems/p/cases.toml", "[[case]]\nn = [");
    judge.wait_for("invalid TOML");

    let hangs =
        body("std::fs::write(\"running\", \"\").unwrap(); loop { std::hint::black_box(n); }");
    space.add("p", hangs, format!("time_limit_ms = 600_000\n{ONE}"));
    wait_until("the long run starts", || space.has("running"));
    space.write("draft", body("n + 41"));
    fs::rename(space.root.join("draft"), space.root.join("problems/p/solution.rs")).unwrap();
    judge.wait_for("Returned 〉\t42");
}

#[test]
fn a_log_that_the_solution_writes_sets_off_no_run() {
    let space = Space::new();
    // Each run adds a letter to the log, and answers with its length.
    let logs = "let log = std::fs::read_to_string(\"problems/p/log\").unwrap_or_default() + \"x\";
        std::fs::write(\"problems/p/log\", &log).unwrap(); n * log.len() as i32";
    space.add("p", body(logs), ONE);
    let judge = Live::start(&mut space.command(&["p", "--watch"]));
    judge.wait_for("Watching");

    // Long enough for several rounds of polling.
    std::thread::sleep(std::time::Duration::from_millis(500));
    space.write("problems/p/cases.toml", "[[case]]\nn = 1000\nresult = 0");
    judge.wait_for("Returned 〉\t2000");
}
