//! Over many problems, several generators are compiled into one program.

use crate::support::{ONE, Space, body};

const PROBLEMS: i32 = 13;

fn generator(code: &str) -> String {
    format!("//! Docs.\npub fn generate(_: &mut judge::Random) -> i32 {{\n    {code}\n}}\n")
}

#[test]
fn each_problem_gets_its_own_generator_with_its_edits_and_its_errors() {
    let space = Space::new();
    for number in 0..PROBLEMS {
        let cases = format!("{ONE}[[efficiency]]\nseed = 1\nresult = {number}\n");
        space.add(&format!("p{number}"), body("n"), cases);
        space.write(&format!("problems/p{number}/generate.rs"), generator(&number.to_string()));
    }
    let first = space.run(&[]).exits(0).says(&["13 of 13 passed"]);
    assert!(!first.err.contains("generate.rs"), "{}", first.err);

    let edited = |code| space.write("problems/p5/generate.rs", generator(code)).run(&["--strict"]);
    edited("6").exits(1).says(&["12 of 13 passed", "n = 6"]);
    edited("todo!()").exits(2).says(&["12 of 13 passed", "generate.rs:3:5"]);
    edited("five").exits(2).says(&["12 of 13 passed", "problems/p5/generate.rs:3:5"]);
}
