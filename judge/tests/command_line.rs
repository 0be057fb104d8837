//! Finding problems, and the flags.

use pretty_assertions::assert_eq;

use crate::support::{ECHO, Json, ONE, Run, Space, body};

#[test]
fn a_problem_is_a_name_a_path_or_a_unique_part() {
    let space = Space::new();
    space.add("game", ECHO, ONE).add("life-game", ECHO, ONE).add("life-boat", ECHO, ONE);
    space.write("elsewhere/own/solution.rs", ECHO).write("elsewhere/own/cases.toml", ONE);
    let graded = |folder: &str, names: &[&str]| {
        let run = Run::of(space.command(names).arg("--json").current_dir(space.root.join(folder)));
        let document = Json::parse(&run.exits(0).out);
        document["problems"]
            .items()
            .iter()
            .map(|it| it["name"].text())
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(graded("", &["game", "BOAT", "problems/life-game/"]), "game life-boat life-game");
    assert_eq!(graded("", &["elsewhere/own/solution.rs"]), "own");
    assert_eq!(graded("problems/life-game", &[]), "life-game");
    assert_eq!(graded("problems/life-game", &["../game", "."]), "game life-game");
    assert_eq!(graded("elsewhere", &[]), "game life-boat life-game");
    space.run(&["life"]).exits(2).says(&["several", "life-boat, life-game"]);
    space.run(&["lfie-game"]).exits(2).says(&["did you mean `life-game`?"]);
    space.run(&["run"]).exits(2).says(&["one problem"]);
    Space::empty().run(&[]).exits(2).says(&["no problems/", "judge new"]);
}

#[test]
fn solution_names_another_file_of_the_folder() {
    let space = Space::new();
    space.add("p", ECHO, ONE).write("problems/p/mistakes/plus.rs", body("n + 1"));
    space.run(&["p", "--solution", "mistakes/plus.rs"]).exits(1);
    space.run(&["p", "--solution=mistakes/plsu"]).exits(2).says(&["did you mean `mistakes/plus`?"]);
    space.run(&["p", "--solution", "../p/solution"]).exits(2);
}

#[test]
fn bad_usage_names_the_flag() {
    let space = Space::empty();
    space.run(&["--jsn"]).exits(2).says(&["`--jsn`", "--json"]);
    space.run(&["--save"]).exits(2).says(&["`judge` has no flag `--save`"]);
    space.run(&["--jobs", "0"]).exits(2).says(&["`--jobs`", "from 1"]);
    space.run(&["--lang", "fr"]).exits(2).says(&["ko or en"]);
    space.run(&["--solution", "--json"]).exits(2).says(&["needs a value"]);
    space.run(&["--watch", "--list"]).exits(2).says(&["`--list` does not go with `--watch`"]);
    space.run(&["new", "p", "-s", "mine", "--from=-"]).exits(2).says(&["`--from`", "`--solution`"]);
    space.run(&["stress", "--help"]).exits(0).says(&["judge stress PROBLEM"]);
    space.run(&["--version"]).exits(0).says(&[env!("CARGO_PKG_VERSION")]);
}

#[test]
fn the_language_follows_the_flag_then_the_variable_then_the_locale() {
    let space = Space::new();
    space.add("p", ECHO, ONE);
    let is_korean = |flags: &[&str], variable, locale| {
        let mut command = space.command(flags);
        command
            .env("JUDGE_LANG", variable)
            .env("LC_ALL", "")
            .env("LC_MESSAGES", "")
            .env("LANG", locale);
        Run::of(&mut command).exits(0).out.contains("통과")
    };
    assert!(is_korean(&[], "", "ko_KR.UTF-8") && !is_korean(&[], "", "kok_IN"));
    assert!(is_korean(&[], "ko", "C") && !is_korean(&[], "en", "ko_KR"));
    assert!(!is_korean(&["--lang", "en"], "ko", "ko_KR"));
}

#[test]
fn a_missing_compiler_is_the_judges_error_even_in_json() {
    let space = Space::new();
    space.add("p", ECHO, ONE).run(&[]).exits(0);
    let without = |flags| Run::of(space.command(flags).env("RUSTC", "no-such-rustc")).exits(2);
    without(&[]).says(&["no-such-rustc", "rustup.rs"]);
    assert_eq!(Json::parse(&without(&["--json"]).out)["problems"][0]["verdict"].text(), "invalid");
}

#[test]
fn decomposed_hangul_matches_the_typed_name() {
    let space = Space::new();
    let decomposed = "\u{1109}\u{1165}\u{11b7} \u{1100}\u{1162}\u{1109}\u{116e}";
    space.add(decomposed, ECHO, ONE).add("other", "", "");
    for typed in ["섬 개수", "개수", decomposed] {
        space.run(&[typed]).exits(0);
    }
    space.run(&["new", "섬 개수"]).exits(2).says(&["already exists"]);
}
