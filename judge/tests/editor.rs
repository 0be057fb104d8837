//! The Cargo project that shows a learner's files to the editor.

use pretty_assertions::assert_eq;

use crate::support::{ECHO, ONE, Run, Space, body};

const PAGE: &str = "제한사항\n1 ≤ n ≤ 777\n입출력 예\nn\tresult\n1\t1\n";

fn new(space: &Space, name: &str) -> Run {
    space.paste(&["new", name, "--from", "-"], PAGE).exits(0)
}

fn cargo(space: &Space, arguments: &[&str]) -> Run {
    let mut command = space.program(env!("CARGO"));
    command.current_dir(space.root.join("problems")).env("CARGO_NET_OFFLINE", "true");
    Run::of(command.env_remove("CARGO_TARGET_DIR").args(arguments))
}

#[test]
fn cargo_sees_every_solution_and_generator_even_those_added_by_hand() {
    let space = Space::new();
    new(&space, "섬 1").says(&["problems/Cargo.toml"]);
    assert_eq!(cargo(&space, &["check", "--quiet"]).exits(0).err, "");

    cargo(&space, &["check", "--quiet"]).exits(0);
    cargo(&space, &["check", "--verbose"]).exits(0).says(&["Fresh problems"]);

    space.add("later", body("\"n\""), ONE);
    cargo(&space, &["check"]).exits(101).says(&["later", "mismatched types"]);
    assert_eq!(space.json(&[])["problems"].items().len(), 2);
}

#[test]
#[ignore = "needs clippy and rustfmt"]
fn clippy_and_rustfmt_reach_the_solutions_and_pass_what_new_wrote() {
    let space = Space::new();
    new(&space, "p");
    cargo(&space, &["clippy", "--", "-Dwarnings"]).exits(0);
    cargo(&space, &["fmt", "--check"]).exits(0);

    space.write("problems/p/solution.rs", "pub fn solution(n:i32)->i32{return n;}");
    cargo(&space, &["clippy"]).says(&["needless_return"]);
    cargo(&space, &["fmt"]).exits(0);
    assert_eq!(space.read("problems/p/solution.rs"), body("return n;"));
}

#[test]
fn a_project_that_is_there_is_never_touched() {
    let rows = [
        ("problems/Cargo.toml", "# mine", false, ""),
        ("Cargo.toml", "[workspace]\nmembers = [\"*\"]", false, "may not see the solutions"),
        ("Cargo.toml", "[package]\nname = \"mine\"", true, "linkedProjects"),
    ];
    for (manifest, text, gets_files, mention) in rows {
        let space = Space::empty();
        new(space.write(manifest, text), "p").says(&[mention]);
        assert_eq!((&*space.read(manifest), space.has("problems/.editor")), (text, gets_files));
    }
}

/// As rust-analyzer runs it.
fn check(space: &Space) -> Run {
    cargo(space, &["check", "--all-targets", "--keep-going", "--message-format=short"])
}

#[test]
fn no_unfinished_file_hides_the_errors_of_another() {
    let space = Space::new();
    new(&space, "p");
    space.write("problems/p/mine.rs", "fn solution(n: i32) -> i32 {\n    for");
    space.add("q", format!("use nothing::here;\n{ECHO}"), ONE).add("r", body("\"n\""), ONE);
    check(&space).exits(101).says(&["unclosed delimiter", "unresolved import", "mismatched types"]);

    // The file that was saved last has the compiler's own errors, which an editor underlines.
    space.write("problems/p/mine.rs", body("true"));
    let errors = check(&space).exits(101).err;
    let is_own = |line: &str| line.contains("mine.rs:2:5: error") && !line.starts_with("warning");
    assert!(errors.lines().any(is_own), "{errors}");

    space.write("problems/p/mine.rs", ECHO).add("q", ECHO, ONE).add("r", ECHO, ONE);
    assert!(!check(&space).exits(0).err.contains("error"));
}

#[test]
fn a_file_that_the_judge_accepts_shows_no_error() {
    let exported = "#[macro_export] macro_rules! same { ($n:expr) => { $n } }";
    let accepted = [
        format!(
            "//! Docs.\nconst K: i32 = 1; mod m {{ pub const L: i32 = crate::K; }}\n{}",
            body("n * m::L")
        ),
        body("let gen = n; gen"),
        body("if let Some(m) = Some(n) && m > 0 { m } else { 0 }"),
        format!("{ECHO}#[cfg(test)] mod tests {{ use pretty_assertions::assert_eq; }}"),
        format!("{exported}\n{}", body("same!(n)")),
        format!("{exported}\n{}", body("same!(n) * 1")),
    ];
    let space = Space::new();
    new(&space, "p");
    space.add("p", ECHO, ONE);
    for (index, source) in accepted.iter().enumerate() {
        space.add(&format!("섬 {index}"), source, ONE);
    }
    space.run(&[]).exits(0);
    check(&space).exits(0);

    let generator = "pub fn generate(r: &mut judge::Random) -> i32 { r.int(1..=9) }";
    space.write("problems/p/generate.rs", generator).write("problems/p/mine.rs", body("m"));
    let errors = check(&space).exits(101).err;
    assert!(errors.contains("mine.rs") && !errors.contains("generate.rs"), "{errors}");
}
