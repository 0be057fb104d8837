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
