//! A generator's own loop that draws until its numbers differ.

use crate::support::Space;

const SUM: &str = "fn solution(v: Vec<i64>) -> i64 { v.iter().sum() }";
const EXAMPLE: &str = "[[case]]\nv = [1, 2]\nresult = 3\n";

fn with_generator(body: &str, cases: &str) -> Space {
    let space = Space::new();
    let generator = format!("pub fn generate(r: &mut judge::Random) -> Vec<i64> {{ {body} }}");
    space.add("p", SUM, format!("{EXAMPLE}{cases}")).write("problems/p/generate.rs", generator);
    space
}

#[test]
fn the_loop_ends_in_grading_and_in_stress() {
    let body = "let n = r.size(40..=1000);
        let mut seen = std::collections::BTreeSet::new();
        while seen.len() < n { seen.insert(r.int(1..=100_000) * r.int(1..=1)); }
        seen.into_iter().collect()";
    let space = with_generator(body, "[[case]]\nseed = 1\ncount = 50\n");
    space.run(&["p"]).exits(0);

    let slip = "fn solution(v: Vec<i64>) -> i64 { v.iter().take(40).sum() }";
    space.write("problems/p/brute.rs", SUM).write("problems/p/solution.rs", slip);
    space.run(&["stress", "p", "--seed", "1"]).exits(1);
}

#[test]
fn a_long_list_is_what_its_seed_has_always_made() {
    let body = "let mut v: Vec<i64> = (0..100_000).map(|_| r.int(1..=100_000)).collect();
        v.extend(r.unique(20_000, |r| r.int(1..=100_000_i64)));
        v";
    let stored = "[[case]]\nseed = 1\ncount = 12\ninput_hash = \"81cf398575200a02\"\n";
    with_generator(body, stored).run(&["p"]).exits(0);
}
