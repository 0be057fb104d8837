//! The judge as a user gets it: cloned, or installed.

use std::path::Path;

use crate::support::{ECHO, ONE, REPOSITORY, Run, Space, files_under};

#[test]
#[ignore = "needs git, and builds the judge three times"]
fn a_clone_and_both_kinds_of_install_work() {
    let (clone, elsewhere) = (Space::empty(), Space::empty());
    let cargo = |arguments: &[&str]| {
        Run::of(clone.program(env!("CARGO")).args(arguments).env_remove("CARGO_TARGET_DIR"))
            .exits(0)
    };
    Run::of(clone.program("git").args(["clone", "--quiet", REPOSITORY, "."])).exits(0);
    cargo(&["package", "--no-verify"]);
    clone.add("unfinished", "fn solution(", ONE);
    cargo(&["run", "--bin", "judge", "--", "life-game"]).says(&["Total: 100.0"]);

    let packages = files_under(&clone.root.join("target/package"));
    let package = packages.iter().find(|file| file.extension() == Some("crate".as_ref())).unwrap();
    Run::of(elsewhere.program("tar").arg("xf").arg(package)).exits(0);
    let unpacked = elsewhere.root.join(package.file_stem().unwrap());
    let url = format!("file://{}", clone.root.display());
    elsewhere.add("p", ECHO, ONE);
    for (name, source) in
        [("git", ["--git", &url]), ("crate", ["--path", unpacked.to_str().unwrap()])]
    {
        let root = elsewhere.root.join(name);
        cargo(&[&["install", "--root", root.to_str().unwrap()], &source[..]].concat());
        Run::of(&mut elsewhere.program(root.join(Path::new("bin/judge"))))
            .exits(0)
            .says(&["Total: 100.0"]);
    }
}
