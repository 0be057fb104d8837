//! Machines that are set up otherwise: their compilers, file systems and variables.

use std::env;
use std::path::PathBuf;

use crate::support::{ECHO, ONE, Run, Space};

/// Another process writes it: a file that one of our threads had open could not be run.
fn script(space: &Space, name: &str, text: &str) -> PathBuf {
    let install = "printf '#!/bin/sh\n%s\n' \"$1\" > \"$0\" && chmod +x \"$0\"";
    Run::of(space.program("sh").args(["-c", install, name, text])).exits(0);
    space.root.join(name)
}

/// A library to preload, whose functions stand in for the C library's.
fn preloaded(space: &Space, code: &str) -> PathBuf {
    space.write("shim.rs", code).rustc(&["--crate-type=cdylib", "shim.rs"]).exits(0);
    space.root.join("libshim.so")
}

#[test]
fn an_old_compiler_is_refused_by_its_version() {
    let space = Space::empty();
    let old = script(&space, "old", "echo 'rustc 1.75.0 (82e1608df 2023-12-21)'");
    let mut command = space.add("p", ECHO, ONE).command(&[]);
    Run::of(command.env("RUSTC", old)).exits(2).says(&["1.75.0", "1.89", "rustup update"]);
}

#[test]
fn a_toolchain_that_one_folder_pins_is_not_mixed_with_another() {
    let space = Space::new();
    let real = env::var("RUSTC").unwrap_or("rustc".into());
    let proxy = format!("case $(pwd -P) in */problems*) exit 1;; esac; exec {real} \"$@\"");
    let mut command = space.add("p", ECHO, ONE).command(&[]);
    command.env("RUSTC", script(&space, "proxy", &proxy));
    Run::of(command.current_dir(space.root.join("problems/p"))).exits(0);
}

#[test]
fn a_static_too_large_to_link_is_the_solutions_fault() {
    // Were it zeroed, the compiler would spend ten seconds on its 3 GB.
    let source = "use std::mem::MaybeUninit;
        static mut BEST: MaybeUninit<[[i32; 30_000]; 30_000]> = MaybeUninit::uninit();
        fn solution(n: i32) -> i32 { std::hint::black_box(&raw mut BEST); n }";
    Space::new().add("p", source, ONE).run(&[]).exits(1).says(&["too large to link", "`Vec`"]);
}

#[test]
fn a_file_system_without_locks_grades_many_problems_at_once() {
    let space = Space::empty();
    let refusing = r#"extern "C" { fn __errno_location() -> *mut i32; }
        #[no_mangle] pub unsafe extern "C" fn flock(_: i32, _: i32) -> i32 { *__errno_location() = 95; -1 }"#;
    let shim = preloaded(&space, refusing);
    space.add("p", ECHO, ONE).add("q", ECHO, ONE).add("r", ECHO, ONE);
    Run::of(space.command(&["--jobs", "3"]).env("LD_PRELOAD", shim)).exits(0);
}

#[test]
fn no_case_inherits_anothers_pipes_where_a_pipe_takes_two_steps() {
    let space = Space::new();
    let as_on_macos = r#"extern "C" { fn pipe(ends: *mut [i32; 2]) -> i32; fn fcntl(file: i32, command: i32, ...) -> i32; }
        #[no_mangle] pub unsafe extern "C" fn pipe2(ends: *mut [i32; 2], _: i32) -> i32 {
            let status = pipe(ends);
            std::thread::sleep(std::time::Duration::from_millis(3));
            for &end in &*ends { fcntl(end, 2, 1); }
            status
        }"#;
    let count_pipes = r#"fn solution(_n: i32) -> usize {
        let open = std::fs::read_dir("/proc/self/fd").unwrap().flatten();
        let targets = open.filter_map(|it| std::fs::read_link(it.path()).ok());
        let pipes = targets.filter(|it| it.to_string_lossy().starts_with("pipe:"));
        pipes.collect::<std::collections::HashSet<_>>().len()
    }"#;
    let alone = space.add("p", count_pipes, ONE).json(&[]);
    let own = alone["problems"].items()[0]["cases"].items()[0]["actual"].text();
    space.add("p", count_pipes, format!("[[case]]\nn = 1\nresult = {own}\n").repeat(40));
    let shim = preloaded(&space, as_on_macos);
    Run::of(space.command(&["--jobs", "4"]).env("LD_PRELOAD", shim)).exits(0);
}

#[test]
#[ignore = "needs Python, Node and Java"]
fn the_users_options_for_a_runtime_do_not_reach_a_reference() {
    let java = "class Solution { public int solution(int n) { return n; } }";
    let rows = [
        ("reference.py", "def solution(n): return n", "PYTHONSAFEPATH", "1"),
        ("reference.js", "const solution = (n) => n;", "NODE_OPTIONS", "--require=./absent.js"),
        ("reference.java", java, "JAVA_TOOL_OPTIONS", "-XX:+UseG1GC"),
        ("reference.java", java, "_JAVA_OPTIONS", "-XX:+UseParallelGC"),
    ];
    let space = Space::new();
    for (file, text, variable, value) in rows {
        space.add("p", ECHO, ONE).write(&format!("problems/p/{file}"), text);
        Run::of(space.command(&["p", "-s", file]).env(variable, value)).exits(0);
    }
}
