//! Sets, progress, other names for a problem, and why a solution is slow.

use pretty_assertions::assert_eq;

use crate::support::{ECHO, Json, ONE, Run, Space, body, files_under};

fn course() -> Space {
    let space = Space::new();
    let rows = [
        ("boat", "구명보트", 42885, "tags = ['kit', 'greedy']\norder = { kit = 2 }\nlevel = 2"),
        ("queue", "이중우선순위큐", 42628, "tags = ['kit']"),
        ("rank", "순위", 49191, "tags = ['kit']\norder = { kit = 1 }"),
        ("zoo", "동물원 순위표", 7, ""),
    ];
    for (name, title, id, rest) in rows {
        space.add(
            name,
            ECHO,
            format!("title = '{title}'\nurl = 'https://a.b/{id}'\n{rest}\n{ONE}"),
        );
    }
    space
}

/// `name:state` for each problem of the Kit. No compiler is there to be used.
fn states(space: &Space) -> String {
    let mut command = space.command(&["--list", "--tag", "kit", "-s", "mine", "--json"]);
    let document = Json::parse(&Run::of(command.env("RUSTC", "no-such-rustc")).exits(0).out);
    let state = |it: &Json| format!("{}:{}", it["name"].text(), it["state"].text());
    document["problems"].items().iter().map(state).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_list_remembers_the_last_whole_grading_until_an_edit() {
    let space = course();
    assert_eq!(states(&space), "rank:not_started boat:not_started queue:not_started");

    space.write("problems/boat/mine.rs", ECHO).write("problems/rank/mine.rs", body("-n"));
    space.run(&["run", "boat", "-s", "mine"]).exits(0);
    assert_eq!(states(&space), "rank:not_graded boat:not_graded queue:not_started");

    let table = space.run(&["--tag", "kit", "-s", "mine", "--quiet"]).exits(1);
    table.says(&["queue    Not started       -    0.0", "1 of 3 passed, with 100.0 of 300"]);
    assert_eq!(states(&space), "rank:failed boat:passed queue:not_started");

    let listed = space.run(&["--list", "--tag", "kit", "-s", "mine"]).exits(0).out;
    let expected = "\
        Problem  Title           Level  Tags         State        Tries  First pass (UTC)\n\
        rank     순위                   kit          failed           1\n\
        boat     구명보트            2  kit, greedy  passed           1  TODAY\n\
        queue    이중우선순위큐         kit          not started\n\
        1 of 3 passed\n";
    assert_eq!(listed, expected.replace("TODAY", &space.read("problems/boat/mine.log")[..10]));

    space.write("problems/rank/mine.rs", ECHO);
    space.write("problems/boat/cases.toml", space.read("problems/boat/cases.toml") + ONE);
    assert_eq!(states(&space), "rank:not_graded boat:not_graded queue:not_started");

    space.run(&["boat"]).exits(0);
    space.run(&["--list"]).says(&["1 of 4 passed"]);
    for record in files_under(&space.root.join("target/judge/progress")) {
        std::fs::write(record, b"\xff passed").unwrap();
    }
    space.run(&["--list"]).says(&["0 of 4 passed"]);
}

#[test]
fn new_starts_a_whole_set_and_keeps_what_is_there() {
    let space = course();
    space.write("problems/boat/mine.rs", ECHO);
    space
        .run(&["new", "--tag", "kit", "-s", "mine"])
        .exits(0)
        .says(&["Kept problems/boat/mine.rs"]);
    assert_eq!(space.read("problems/boat/mine.rs"), ECHO);
    assert!(space.has("problems/rank/mine.rs") && !space.has("problems/zoo/mine.rs"));
    space.run(&["new", "--tag", "kit"]).exits(2).says(&["-s mine"]);
}

#[test]
fn a_title_or_a_number_names_a_problem_and_a_doubt_lists_the_candidates() {
    let space = course();
    let names = ["구명", "순위", "42628", "동물원순위", "https://a.b/42885?language=java"];
    let document = space.json(&[&["--list"][..], &names].concat());
    let found: Vec<&str> =
        document["problems"].items().iter().map(|it| it["name"].text()).collect();
    assert_eq!(found, ["boat", "rank", "queue", "zoo", "boat"]);

    space.run(&["순"]).exits(2).says(&["several", "queue (이중우선순위큐)", "rank (순위)"]);
    space.run(&["4288"]).exits(2).says(&["no problem is named"]);
    space.run(&["--tag", "kid"]).exits(2).says(&["greedy, kit"]);
    space.run(&["boat", "-s", "mine"]).exits(2).says(&["judge new boat -s mine"]);

    // A broken case does not take the problem out of its set.
    space.write("problems/zoo/cases.toml", "tags = ['own']\n[[case]]\nn = = 1");
    space.run(&["--tag", "own"]).exits(2).says(&["zoo/cases.toml:3"]);
}

#[test]
fn over_twelve_problems_get_a_row_each_and_details_only_for_failures() {
    let space = Space::new();
    for index in 1..=13 {
        space.add(&format!("p{index}"), "", format!("tags = ['all']\n{ONE}"));
    }
    space.write("problems/p2/mine.rs", ECHO).write("problems/p3/mine.rs", body("n + 41"));
    let run = space.run(&["--tag", "all", "-s", "mine"]).exits(1);
    let run = run.says(&["\np3\nFirst failure: Test 1", "Returned 〉\t42", "1 of 13 passed"]);
    assert_eq!(run.out.matches("Not started").count(), 11);
    assert!(!run.out.contains("Accuracy"), "{}", run.out);
}

#[test]
fn an_efficiency_case_runs_alone_and_under_a_debugger() {
    let space = Space::new();
    let generator = "pub fn generate(r: &mut judge::Random) -> i32 { r.size(1..=777) as i32 }";
    space.add("p", ECHO, format!("{ONE}[[efficiency]]\nseed = 1\nresult = 777"));
    space.write("problems/p/generate.rs", generator);
    space.run(&["run", "p", "--case", "e1"]).exits(0).says(&["Efficiency test 1", "777", "1 run"]);
    space.run(&["run", "p", "--case", "e2"]).exits(2).says(&["from e1 to e1"]);
    space.run(&["run", "p", "--case", "x"]).exits(2).says(&["e1 for an efficiency case"]);

    let program = space.run(&["run", "p", "--case", "e1", "--debug"]).exits(0).says(&["p-e1"]).out;
    assert_eq!(Run::of(&mut space.program(program.trim())).out.trim(), "777");
}

#[test]
fn a_time_out_shows_smaller_sizes_or_says_that_they_tell_nothing() {
    let space = Space::new();
    let generator =
        "pub fn generate(r: &mut judge::Random) -> Vec<u8> { vec![0; r.size(1..=500)] }";
    let hangs_from = |length: usize| {
        format!(
            "fn solution(v: Vec<u8>) -> bool {{ while v.len() >= {length} {{ std::thread::park() }} true }}"
        )
    };
    space.write("problems/p/generate.rs", generator);
    let cases = "[[efficiency]]\nseed = 1\ntime_limit_ms = 100";
    space
        .add("p", hangs_from(10), cases)
        .run(&["p"])
        .exits(1)
        .says(&["n = 9 ", "no steady growth"]);
    space.add("p", hangs_from(1), cases).run(&["p"]).exits(1).says(&["Even the smallest input"]);
}

#[test]
fn the_smaller_sizes_take_turns_so_that_one_busy_moment_bends_no_trend() {
    let space = Space::new();
    let log = space.root.join("sizes.txt");
    let solution = format!(
        "use std::io::Write;
        fn solution(n: usize) -> bool {{
            while n == 500 {{ std::thread::park() }}
            let mut log = std::fs::File::options().create(true).append(true).open({log:?}).unwrap();
            writeln!(log, \"{{n}}\").is_ok()
        }}"
    );
    let generator = "pub fn generate(r: &mut judge::Random) -> usize { r.size(497..=500) }";
    space.add("p", solution, "[[efficiency]]\nseed = 1\ntime_limit_ms = 100");
    space.write("problems/p/generate.rs", generator);
    space.run(&["p"]).exits(1).says(&["n = 497 ", "n = 499 "]);

    let sizes = space.read("sizes.txt");
    assert!(sizes.contains("499\n497\n"), "{sizes}");
}

#[test]
fn a_starter_on_the_page_settles_the_types_and_an_odd_type_is_refused() {
    let space = Space::empty();
    let page = "입출력 예\nn\tresult\n3\t6\nsolution.cpp\n1\n#include <vector>\n2\nlong\u{a0}long solution(int n) {\n3\n}";
    space
        .paste(&["new", "p", "--from", "-"], page)
        .exits(0)
        .says(&["(n: i32) -> i64", "starter code"]);
    let given = ["new", "q", "--from", "-", "--signature", "int solution(long n)"];
    space.paste(&given, page).exits(0).says(&["(n: i64) -> i32"]);

    for ty in ["unsigned char", "long bool", "vector<unsigned char>", "struct String"] {
        let signature = format!("int solution({ty} c)");
        space.run(&["new", "r", "--signature", &signature]).exits(2).says(&["not supported"]);
    }
}
