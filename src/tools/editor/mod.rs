//! The little Cargo project that shows a learner's folder to rust-analyzer, clippy and `cargo fmt`.
//! It needs no network, and the judge itself never uses it.

mod list;

use std::fs;
use std::path::Path;

use crate::base::error::Result;
use crate::base::files;
use crate::base::message::message;
use crate::compile::rust::DRIVER;
use crate::problem::workspace::Workspace;
use crate::request::context::{Context, wrote};

const FOLDER: &str = ".editor";

const MANIFEST: &str = r#"[package]
name = "problems"
edition = "2024"
build = ".editor/build.rs"

[lib]
path = ".editor/lib.rs"
doctest = false

[workspace]
"#;

const LIBRARY: &str = "#![allow(dead_code, static_mut_refs)]

extern crate self as judge;

#[rustfmt::skip]
#[allow(unused_imports)]
mod random;
#[rustfmt::skip]
mod wire;
#[rustfmt::skip]
pub use random::Random;

mod solutions;
";

/// The learner's `cargo fmt` is for the solutions, so it is told to pass over these.
macro_rules! build_script {
    ($($name:literal)+) => {
        [$(($name, concat!("#![cfg_attr(rustfmt, rustfmt::skip)]\n", include_str!($name)))),+]
    };
}

/// The project's own files, and the part of the driver that generators see.
fn sources() -> impl Iterator<Item = (&'static str, &'static str)> {
    let random =
        DRIVER.iter().filter(|(name, _)| name.starts_with("random/") || *name == "wire.rs");
    let script = build_script!("build.rs" "list.rs" "probe.rs");
    script.into_iter().chain([("lib.rs", LIBRARY)]).chain(random.copied())
}

/// Cargo's output goes beside the judge's own, out of the folder that the build script watches.
const CONFIG: &str = "[build]\ntarget-dir = \"../target/editor\"\n";

/// Writes the project, unless one is there already that has the solutions, or could be broken by it.
pub fn prepare(context: &Context) -> Result<()> {
    let Context { console, workspace, .. } = context;
    let problems = workspace.root.join("problems");
    let manifests = problems.ancestors().skip(1).map(|folder| folder.join("Cargo.toml"));
    let above: Vec<String> = manifests.filter_map(|path| fs::read_to_string(path).ok()).collect();

    let is_covered =
        problems.join("Cargo.toml").exists() || above.iter().any(|it| it.contains("\"problems/"));
    if is_covered || !problems.is_dir() {
        refresh(workspace);
    } else if above.iter().any(|manifest| manifest.contains('*') && manifest.contains("[workspace"))
    {
        console.warn(message!(
            "Your editor may not see the solutions: problems/ is inside a Cargo workspace that lists its members by pattern, so no project was written there. Move problems/ out of it to get one.",
            "에디터가 풀이를 보지 못할 수 있습니다. problems/ 폴더가 멤버를 패턴으로 정하는 Cargo 워크스페이스 안에 있어 프로젝트 파일을 만들지 않았습니다. 그 바깥으로 옮기면 만들어 줍니다."
        ));
    } else {
        write_project(context, &problems)?;
        if !above.is_empty() {
            console.warn(message!(
                "The Cargo project above does not cover problems/. Open problems/ in your editor, or add problems/Cargo.toml to rust-analyzer's `linkedProjects`.",
                "상위의 Cargo 프로젝트는 problems/ 폴더를 포함하지 않습니다. 에디터에서 problems/ 폴더를 열거나, rust-analyzer의 `linkedProjects` 설정에 problems/Cargo.toml을 추가하세요."
            ));
        }
    }
    Ok(())
}

fn write_project(context: &Context, problems: &Path) -> Result<()> {
    write_sources(problems)?;
    if !problems.join(".cargo").exists() {
        files::write(&problems.join(".cargo/config.toml"), CONFIG)?;
    }

    let purpose = message!(
        "# This shows the solutions to your editor, clippy and `cargo fmt`. The judge does not use it.\n",
        "# 에디터, clippy, `cargo fmt`가 풀이를 보게 하는 파일입니다. 채점에는 쓰이지 않습니다.\n"
    );
    files::create(&problems.join("Cargo.toml"), &(context.console.say(purpose) + MANIFEST))?;
    refresh(&context.workspace);
    context.console.tell(wrote("problems/Cargo.toml"))
}

/// Only those that differ are written, so that cargo finds the rest fresh.
fn write_sources(problems: &Path) -> Result<()> {
    let folder = problems.join(FOLDER);
    // An earlier release had all of `Random` in this one file.
    files::remove(&folder.join("random.rs"));
    for (name, text) in sources() {
        if !fs::read_to_string(folder.join(name)).is_ok_and(|old| old == text) {
            files::write(&folder.join(name), text)?;
        }
    }
    Ok(())
}

/// Brings the project up to this release, and lists new files at once for `cargo fmt`, which runs no
/// build script. A failure here only keeps the editor out of date.
pub fn refresh(workspace: &Workspace) {
    let problems = workspace.root.join("problems");
    if problems.join(FOLDER).join("lib.rs").exists() {
        let _ = write_sources(&problems);
    }
    if problems.join(FOLDER).is_dir() {
        let _ = list::update(&problems);
    }
}
