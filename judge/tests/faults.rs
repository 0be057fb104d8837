//! The judge when things go wrong around it. These tests read /proc and use the shell.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

use pretty_assertions::assert_eq;

use crate::support::{ECHO, JUDGE, Live, ONE, Run, Space, body, files_under, piped, wait_until};

const LEAVE_A_CHILD: &str = r#"let child = std::process::Command::new("sleep").arg("600").spawn().unwrap();
    std::fs::write("pids", format!("{} {}\n", std::process::id(), child.id())).unwrap();"#;

fn wait_for_pids(space: &Space) {
    wait_until("the process ids are written", || {
        space.has("pids") && space.read("pids").ends_with('\n')
    });
}

fn assert_all_end(space: &Space) {
    for pid in space.read("pids").split_whitespace() {
        let has_ended = || {
            fs::read_to_string(format!("/proc/{pid}/stat")).map_or(true, |it| it.contains(") Z"))
        };
        wait_until("the process ends", has_ended);
    }
    fs::remove_file(space.root.join("pids")).unwrap();
}

/// A judge whose compiler first runs `script`.
fn with_compiler(space: &Space, script: &str) -> Command {
    let real = std::env::var("RUSTC").unwrap_or("rustc".into());
    // Another process writes it: a file that one of our threads had open could not be run.
    let install = "printf '%s' \"$0\" > rustc.sh && chmod +x rustc.sh";
    let script = format!("#!/bin/sh\n{script}\nexec {real} \"$@\"\n");
    Run::of(space.program("sh").args(["-c", install, &script])).exits(0);
    let mut command = space.command(&[]);
    command.env("RUSTC", "./rustc.sh").env("ROOT", &space.root);
    command
}

#[test]
fn nothing_outlives_its_case() {
    let space = Space::new();
    for (ending, status) in
        [("n", 0), ("std::process::exit(n)", 1), ("loop { std::hint::black_box(n); }", 1)]
    {
        space.add(
            "p",
            body(&format!("{LEAVE_A_CHILD} {ending}")),
            format!("time_limit_ms = 1500\n{ONE}"),
        );
        space.run(&[]).exits(status);
        assert_all_end(&space);
    }
}

#[test]
fn nothing_outlives_the_judge() {
    let space = Space::new();
    let source = body(&format!(
        "{LEAVE_A_CHILD} let _held = std::io::stdout().lock(); loop {{ std::hint::black_box(n); }}"
    ));
    space.add("p", source, format!("time_limit_ms = 600_000\n{ONE}"));
    for signal in ["INT", "KILL"] {
        let judge = Live::start(space.program("env").args(["--default-signal=INT", JUDGE]));
        wait_for_pids(&space);
        Run::of(Command::new("sh").args(["-c", &format!("kill -{signal} {}", judge.child.id())]))
            .exits(0);
        assert_all_end(&space);
    }

    let hang = "[ $1 = -vV ] || { sleep 600 & echo $$ $! > $ROOT/pids; wait; }";
    space.add("p", ECHO, ONE);
    let judge = Live::start(&mut with_compiler(&space, hang));
    wait_for_pids(&space);
    drop(judge);
    assert_all_end(&space);
    space.run(&[]).exits(0);
}

#[test]
fn a_closed_pipe_ends_the_judge_quietly() {
    let space = Space::new();
    space.add("p", ECHO, ONE).run(&[]).exits(0);
    for flags in [&[][..], &["--json"], &["--help"], &["--watch"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert_eq!(Run::of(space.command(flags).stdout(writer)).exits(2).err, "");
    }
}

#[test]
fn judges_share_a_folder_and_keep_each_others_builds() {
    let space = Space::empty();
    space.add("p", ECHO, ONE.repeat(20));
    let judges: Vec<_> = (0..4).map(|_| piped(&mut space.command(&[]))).collect();
    let runs: Vec<Run> =
        judges.into_iter().map(|it| Run::from(it.wait_with_output().unwrap()).exits(0)).collect();
    assert_eq!(runs.iter().filter(|run| run.err.contains("Compiling")).count(), 1);

    let waits = "while !std::path::Path::new(\"go\").exists() { std::thread::yield_now() } n";
    space.add("p", body(waits), format!("time_limit_ms = 600_000\n{}", ONE.repeat(9)));
    let mut first = Live::start(&mut space.command(&["--jobs", "1"]));
    first.wait_for("Compiling");
    space.add("p", body("n + 1"), ONE).run(&[]).exits(1);
    space.write("go", "");
    assert_eq!(first.child.wait().unwrap().code(), Some(0));
}

#[test]
fn only_a_change_compiles_and_the_cache_does_not_grow() {
    let space = Space::new();
    let count = || files_under(&space.root.join("target")).len();
    space.add("p", ECHO, ONE).run(&[]).exits(0).says(&["Compiling"]);
    let files = count();
    for (code, status) in [("n + 1", 1), ("n +", 1), ("n * 1", 0)] {
        space.add("p", body(code), ONE).run(&[]).exits(status).says(&["Compiling"]);
        assert_eq!(space.add("p", body(code), ONE.repeat(2)).run(&[]).exits(status).err, "");
    }
    assert_eq!(count(), files);
    let newer = "[ $1 = -vV ] && echo a newer compiler && exit";
    Run::of(&mut with_compiler(&space, newer)).exits(0).says(&["Compiling"]);
    assert_eq!(Run::of(&mut with_compiler(&space, newer)).exits(0).err, "");
}

#[test]
fn a_damaged_cache_is_rebuilt() {
    let space = Space::new();
    space.add("p", ECHO, ONE).run(&[]).exits(0);
    let damages: [fn(&Path); 4] = [
        |file| fs::write(file, &fs::read(file).unwrap()[..1000]).unwrap(),
        |file| fs::write(file, "#!/bin/sh\n").unwrap(),
        |file| fs::set_permissions(file, Permissions::from_mode(0o644)).unwrap(),
        |file| fs::remove_file(file).unwrap(),
    ];
    let cached = || files_under(&space.root.join("target"));
    for damage in damages {
        damage(cached().iter().find(|file| file.ends_with("main")).unwrap());
        space.run(&[]).exits(0).says(&["Compiling"]);
    }
    cached().iter().for_each(|file| fs::write(file, "junk").unwrap());
    space.run(&[]).exits(0);
}

#[test]
fn the_machines_troubles_are_no_verdict() {
    let space = Space::new();
    space.add("p", ECHO, ONE);
    let full = "[ $1 = -vV ] || { echo 'error: No space left on device' >&2; exit 1; }";
    Run::of(&mut with_compiler(&space, full)).exits(2).says(&["No space left", "not on the code"]);
    space.run(&[]).exits(0);
    Run::of(space.command(&[]).stdout(fs::File::create("/dev/full").unwrap()))
        .exits(2)
        .says(&["cannot write"]);
    let blocked = Space::empty();
    blocked
        .add("p", ECHO, ONE)
        .write("target", "")
        .run(&[])
        .exits(2)
        .says(&["cannot write", "writable"]);
}

#[test]
fn the_judges_memory_is_bounded() {
    // The last case reads the peak of its parent, the judge.
    let peak = r#"let status = std::fs::read_to_string(format!("/proc/{}/status", std::os::unix::process::parent_id()));
        std::fs::write("peak", status.unwrap().split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap()).unwrap();"#;
    let space = Space::new();
    let peak_bytes = || space.read("peak").parse::<usize>().unwrap() << 10;
    let chatty =
        body(&format!("print!(\"{{}}\", \"x\".repeat(100_000)); if n == 2 {{ {peak} }} 0"));
    space.add("chatty", chatty, ONE.repeat(1000) + "[[case]]\nn = 2\nresult = 2");
    Run::of(space.command(&["chatty", "--json"]).stdout(std::process::Stdio::null())).exits(1);
    assert!(peak_bytes() < 20 << 20, "{}", peak_bytes());

    for (ty, item) in
        [("i64", "0,"), ("Vec<u8>", "[0],"), ("Vec<u8>", "[0,1],"), ("String", "'a',")]
    {
        let cases =
            format!("[[case]]\nv = [{}]\nresult = true", item.repeat(4_000_000 / item.len()));
        space.add("large", format!("fn solution(_v: Vec<{ty}>) -> bool {{ {peak} true }}"), &cases);
        space.run(&["large"]).exits(0);
        assert!(peak_bytes() < 20 * cases.len(), "{item} {}", peak_bytes());
    }
    let many = ONE.repeat(200_000);
    space
        .add("many", body(&format!("{peak} -n")), &many)
        .run(&["many", "--fail-fast", "--jobs", "1"])
        .exits(1);
    assert!(peak_bytes() < 20 * many.len(), "{}", peak_bytes());
}
