//! `cargo bench`: the judge beside its floors, as ratios of times taken in one run.
//! `cargo bench -- islands` runs only the sections whose name has that word.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/support/mod.rs"]
mod support;

use std::cell::Cell;
use std::fs;
use std::path::Path;
use std::process::Stdio;
use std::time::Instant;

use support::{ECHO, ONE, REPOSITORY, Run, Space, copy_folder, files_under};

const ROUNDS: usize = 7;
const SIDE: usize = 4096;

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let sections: [(&str, fn()); 9] = [
        ("edit", edit),
        ("cases", cases),
        ("many", many),
        ("course", course),
        ("input", input),
        ("stress", stress),
        ("references", references),
        ("fill", fill),
        ("islands", islands),
    ];
    for (name, section) in sections {
        if wanted.is_empty() || wanted.iter().any(|word| name.contains(word)) {
            section();
        }
    }
}

fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

fn milliseconds(work: &dyn Fn()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64() * 1000.0
}

/// The two take turns, so that a slow spell of the machine slows both.
fn compare(what: &str, one: impl Fn(), other: impl Fn()) {
    let rounds = (0..=ROUNDS).map(|_| (milliseconds(&one), milliseconds(&other)));
    report(what, &rounds.skip(1).collect::<Vec<_>>());
}

fn report(what: &str, rounds: &[(f64, f64)]) {
    let of = |figure: fn(&(f64, f64)) -> f64| median(rounds.iter().map(figure).collect());
    println!(
        "{what:<58} {:6.2}x  ({:.0} ms / {:.0} ms)",
        of(|it| it.0 / it.1),
        of(|it| it.0),
        of(|it| it.1)
    );
}

fn judge(space: &Space, arguments: &[&str]) {
    space.run(&[arguments, &["--quiet"]].concat()).exits(0);
}

fn start_processes(space: &Space, count: usize) {
    if !space.has("empty.rs") {
        space.write("empty.rs", "fn main() {}").rustc(&["-O", "empty.rs"]).exits(0);
    }
    let mut command = space.program(space.root.join("empty"));
    (0..count).for_each(|_| assert!(command.stdin(Stdio::null()).status().unwrap().success()));
}

fn edit() {
    let (space, edits) = (Space::new(), Cell::new(0));
    for index in 0..100 {
        space.add(&format!("other{index}"), ECHO, ONE);
    }
    let source = space.copy("count-islands").read("problems/count-islands/solution.rs");
    let cases = "[[case]]\ngrid = ['101']\nresult = 2\n".repeat(10);
    let main = "fn main() { std::hint::black_box(solution(std::hint::black_box(vec![]))); }";
    space.write("bare.rs", format!("{source}{main}"));
    let edit_and_judge = || {
        let edited =
            format!("{source}pub fn edit() -> u32 {{ {} }}", edits.replace(edits.get() + 1));
        judge(space.add("edited", edited, &cases), &["edited"]);
    };
    let bare = || drop(space.rustc(&["--edition=2021", "-O", "bare.rs"]).exits(0));
    compare("edit to verdict / rustc -O", edit_and_judge, bare);
}

fn cases() {
    let space = Space::new();
    space.add("p", ECHO, ONE.repeat(1000));
    let ours = || judge(&space, &["--jobs", "1"]);
    compare("1,000 cases, one job / 1,000 process starts", ours, || start_processes(&space, 1000));
}

/// At 0.5x, the case of many inputs adds half of a bare compile to a verdict.
fn many() {
    let space = Space::new();
    for problem in ["life-game", "count-islands", "lifeboat"] {
        let folder = format!("problems/{problem}");
        let cases = space.copy(problem).read(&format!("{folder}/cases.toml"));
        let (before, rest) = cases.split_once("[[case]]\nseed = ").unwrap();
        let without = before.to_owned() + &rest[rest.find("# <<<").unwrap()..];
        let source = space.read(&format!("{folder}/solution.rs"));

        let grade = |cases: &str| {
            space.write(&format!("{folder}/cases.toml"), cases);
            milliseconds(&|| judge(&space, &[problem]))
        };
        let round =
            |_| (grade(&cases) - grade(&without), milliseconds(&|| compile_bare(&space, &source)));
        let rounds: Vec<_> = (0..=ROUNDS).map(round).skip(1).collect();
        report(&format!("what 2,000 inputs add to {problem} / rustc -O"), &rounds);
    }
}

fn compile_bare(space: &Space, source: &str) {
    let main = "fn main() { std::hint::black_box(solution as *const ()); }";
    space
        .write("bare.rs", format!("{source}{main}"))
        .rustc(&["--edition=2021", "-O", "bare.rs"])
        .exits(0);
}

/// Three rounds, since each takes minutes. The first grading includes building the driver.
fn course() {
    let space = Space::empty();
    copy_folder(&Path::new(REPOSITORY).join("problems"), &space.root.join("problems"));
    let mut solutions = files_under(&space.root.join("problems"));
    solutions.retain(|file| file.ends_with("solution.rs"));
    let bare =
        || solutions.iter().for_each(|it| compile_bare(&space, &fs::read_to_string(it).unwrap()));

    let (mut first, mut again) = (Vec::new(), Vec::new());
    for _ in 0..3 {
        let _ = fs::remove_dir_all(space.root.join("target"));
        let floor = milliseconds(&bare);
        first.push((milliseconds(&|| judge(&space, &[])), floor));
        again.push((milliseconds(&|| judge(&space, &[])), floor));
    }
    report("the whole course, nothing built / rustc -O on each", &first);
    report("the whole course, nothing changed / rustc -O on each", &again);
}

fn input() {
    let space = Space::new();
    for (name, length) in [("usual", 100_000), ("tenfold", 1_000_000)] {
        let cases = format!("[[case]]\nv = {:?}\nresult = {length}", Vec::from_iter(0..length));
        space.add(name, "pub fn solution(v: Vec<i64>) -> usize { v.len() }", cases);
    }
    compare(
        "1,000,000 numbers / 100,000 numbers",
        || judge(&space, &["tenfold"]),
        || judge(&space, &["usual"]),
    );
}

fn stress() {
    let space = Space::new();
    for problem in ["life-game", "count-islands"] {
        let ours =
            || judge(space.copy(problem), &["stress", problem, "--seed", "1", "--runs", "20000"]);
        let what = format!("20,000 inputs of {problem} / 3 starts for each of 2,000");
        // At 1.0x, stress tries ten times as many inputs a second.
        compare(&what, ours, || start_processes(&space, 6000));
    }
}

const SUM: &str = "pub fn solution(v: Vec<i32>) -> i32 { v.iter().sum() }";
const LISTS: &str = "pub fn generate(r: &mut judge::Random) -> Vec<i32> {
    let length = r.size(1..=50); r.vec(length, |r| r.int(-100..=100)) }";

/// Needs Python, Node, Java and C++.
fn references() {
    let space = Space::new();
    space.add("p", SUM, "case = [{v = [1, 2], result = 3}]").write("problems/p/generate.rs", LISTS);
    let sums = [
        ("rs", SUM),
        ("py", "def solution(v): return sum(v)"),
        ("js", "function solution(v) { return v.reduce((a, b) => a + b) }"),
        (
            "java",
            "class Solution { int solution(int[] v) { return java.util.Arrays.stream(v).sum(); } }",
        ),
        (
            "cpp",
            "#include <numeric>\n#include <vector>\nint solution(std::vector<int> v) { return std::accumulate(v.begin(), v.end(), 0); }",
        ),
    ];
    for (extension, source) in sums {
        space.write(&format!("problems/p/reference.{extension}"), source);
    }
    let against = |extension: &str| {
        let file = format!("reference.{extension}");
        judge(&space, &["stress", "p", "--against", &file, "--seed", "1", "--runs", "20000"]);
    };

    space.write("empty.py", "").write("empty.js", "");
    space.write("Empty.java", "class Empty { public static void main(String[] flags) {} }");
    Run::of(space.program("javac").arg("Empty.java")).exits(0);

    let python = python(&space);
    let floors =
        [("py", &*python, "empty.py"), ("js", "node", "empty.js"), ("java", "java", "Empty")];
    for (extension, program, empty) in floors {
        let starts =
            || (0..40).for_each(|_| drop(Run::of(space.program(program).arg(empty)).exits(0)));
        // At 10x, stress tries 50 times as many inputs a second.
        compare(
            &format!("20,000 inputs against .{extension} / 40 starts"),
            || against(extension),
            starts,
        );
    }
    compare("20,000 inputs against .cpp / against .rs", || against("cpp"), || against("rs"));
}

/// The interpreter itself, since a launcher such as pyenv's would slow its start.
fn python(space: &Space) -> String {
    let asked = Run::of(space.program("python3").args(["-c", "import sys; print(sys.executable)"]));
    asked.out.trim().into()
}

const PAGE: &str =
    "제한사항\n1 ≤ v의 길이 ≤ MOST\n1 ≤ v의 원소 ≤ 1,000\n입출력 예\nv\tresult\n[2, 1]\t[1, 2]\n";

fn fill() {
    fill_lists_of("100,000");
    fill_lists_of("1,000,000");
}

/// Needs Python. The floor is the compiles and, for each case, a bare start of Python and the
/// reference's time by the judge's clock.
fn fill_lists_of(most: &str) {
    let space = Space::new();
    space.paste(&["new", "p", "--from", "-"], &PAGE.replace("MOST", most)).exits(0);
    space.write("problems/p/reference.py", "def solution(v): return sorted(v)");
    space.write("empty.py", "");
    let files = ["cases.toml", "solution.rs", "generate.rs", "reference.py"];
    let originals = files.map(|file| space.read(&format!("problems/p/{file}")));

    // An added line makes each file new to the cache.
    let edits = Cell::new(0);
    let start_afresh = || {
        edits.set(edits.get() + 1);
        for (file, text) in files.iter().zip(&originals) {
            space.write(&format!("problems/p/{file}"), text.clone() + &"\n".repeat(edits.get()));
        }
    };
    let python = python(&space);
    let stress = |flags: &[&str]| {
        Run::of(space.command(&["stress", "p"]).args(flags).env("PYTHON", &python))
    };
    let round = |_| {
        start_afresh();
        let compiles = milliseconds(&|| drop(stress(&["--runs", "1"]).exits(1)));
        start_afresh();
        let all = milliseconds(&|| drop(stress(&["--fill"]).exits(0)));
        let graded = &space.json(&["p", "--solution", "reference.py"])["problems"][0];
        let start = || drop(Run::of(space.program(&python).arg("empty.py")).exits(0));
        let cases = graded["cases"].items().iter();
        let calls: f64 = cases.map(|case| milliseconds(&start) + case["time_ms"].number()).sum();
        (all, compiles + calls)
    };
    let rounds: Vec<_> = (0..ROUNDS).map(round).collect();
    report(&format!("--fill, {most} numbers / its compiles and calls"), &rounds);
}

/// Through the judge, so with its flags and by its clock. Each call also frees the grid.
/// A flipped grid has one random cell flipped in each row, so that no row repeats.
fn islands() {
    let space = Space::new();
    let read_once = "pub fn solution(grid: Vec<Vec<char>>) -> i32 {
        std::hint::black_box(grid.iter().flatten().fold(0, |all, &cell| all | cell as u32)); 0 }";
    space.copy("count-islands").write("problems/count-islands/read.rs", read_once);
    let snake = "c % 2 == 0 || r == if c % 4 == 1 { LAST } else { 0 }";
    let grids = [
        ("random, half land", "random.chance(0.5)"),
        ("random, 59% land", "random.chance(0.59)"),
        ("checkerboard", "(r + c) % 2 == 0"),
        ("snake, horizontal", "r % 2 == 0 || c == if r % 4 == 1 { LAST } else { 0 }"),
        ("snake, vertical", snake),
        ("the same, flipped", &format!("({snake}) != (c == flipped)")),
        ("all land", "true"),
        ("the same, flipped", "c != flipped"),
    ];
    println!(
        "\n{:<20} {:>9} {:>11} {:>9} {:>17}",
        format!("{SIDE}², ms"),
        "read once",
        "union_find",
        "BFS",
        "BFS / union_find"
    );
    let mut product = 1.0;
    for (name, is_land) in grids {
        let generator = format!(
            "const LAST: usize = {SIDE} - 1;
            pub fn generate(random: &mut judge::Random) -> Vec<Vec<char>> {{
                let row = |r: usize| {{
                    // `int` alone would favour the two ends.
                    let flipped = (0..{SIDE}_usize.ilog2()).fold(0, |at, _| 2 * at + usize::from(random.chance(0.5)));
                    (0..=LAST).map(|c| if {is_land} {{ '1' }} else {{ '0' }}).collect()
                }};
                (0..=LAST).map(row).collect() }}"
        );
        space.write("problems/count-islands/generate.rs", generator);
        space.write("problems/count-islands/cases.toml", "[[efficiency]]\nseed = 1\n");
        let round = |_| {
            let cases = ["read", "union_find", "solution"]
                .map(|name| space.json(&["--solution", name])["problems"][0]["cases"][0].clone());
            assert_eq!(cases[1]["actual"], cases[2]["actual"]);
            cases.map(|case| case["time_ms"].number())
        };
        let rounds: Vec<[f64; 3]> = (0..5).map(round).collect();
        let [read, fast, bfs] =
            [0, 1, 2].map(|at| median(rounds.iter().map(|round| round[at]).collect()));
        println!("{name:<20} {read:>9.1} {fast:>11.1} {bfs:>9.1} {:>16.1}x", bfs / fast);
        product *= bfs / fast;
    }
    println!("{:<52} {:>16.1}x", "geometric mean", product.powf(1.0 / grids.len() as f64));
}
