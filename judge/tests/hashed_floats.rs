//! Whole numbers that a solution returns as floats, against the hash of an integer answer.

use crate::support::Space;

const LISTS: &str = "pub fn generate(r: &mut judge::Random) -> Vec<i32> {
    let length = r.size(1..=2000); r.vec(length, |r| r.int(-9..=9)) }";

#[test]
fn they_pass_within_the_tolerance_and_no_further() {
    let space = Space::new();
    let same = "fn solution(v: Vec<i32>) -> Vec<i32> { v }";
    space.add("p", same, "[[case]]\nv = [1]\nresult = [1]\n");
    space.write("problems/p/generate.rs", LISTS).write("problems/p/reference.rs", same);
    space.run(&["stress", "p", "--fill"]).exits(0);
    assert!(space.read("problems/p/cases.toml").contains("result_hash"));

    // Lists this long have only a hash.
    for (ty, error, status) in [("f64", 0.0, 0), ("f32", 0.0, 0), ("f64", 1e-9, 0), ("f64", 0.2, 1)]
    {
        let source = format!(
            "fn solution(v: Vec<i32>) -> Vec<{ty}> {{
                let error = if v.len() > 1500 {{ {error:?} }} else {{ 0.0 }};
                v.iter().map(|&n| n as {ty} - error).collect()
            }}"
        );
        space.write("problems/p/floats.rs", source).run(&["p", "-s", "floats"]).exits(status);
    }
}
