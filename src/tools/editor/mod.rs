//! The little Cargo project that shows a learner's folder to rust-analyzer, clippy and `cargo fmt`.
//! It needs no network, and the judge itself never uses it.

#[allow(dead_code, reason = "its `main` is for the project")]
mod build;

use crate::base::error::Result;
use crate::base::files;
use crate::base::message::message;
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
mod random;
#[rustfmt::skip]
mod wire;
#[rustfmt::skip]
pub use random::Random;

mod solutions;
";

const FILES: [(&str, &str); 4] = [
    ("build.rs", include_str!("build.rs")),
    ("lib.rs", LIBRARY),
    ("random.rs", include_str!("../../driver/random.rs")),
    ("wire.rs", include_str!("../../driver/wire.rs")),
];

/// Writes the project, unless one is there already, in `problems/` or above it.
pub fn prepare(context: &Context) -> Result<()> {
    let problems = context.workspace.root.join("problems");
    if !problems.ancestors().any(|folder| folder.join("Cargo.toml").exists()) && problems.is_dir() {
        for (name, text) in FILES {
            files::write(&problems.join(FOLDER).join(name), text)?;
        }

        let purpose = message!(
            "# This shows the solutions to your editor, clippy and `cargo fmt`. The judge does not use it.\n",
            "# 에디터, clippy, `cargo fmt`가 풀이를 보게 하는 파일입니다. 채점에는 쓰이지 않습니다.\n"
        );
        files::create(&problems.join("Cargo.toml"), &(context.console.say(purpose) + MANIFEST))?;
        context.console.tell(wrote("problems/Cargo.toml"))?;
    }
    refresh(&context.workspace);
    Ok(())
}

/// Lists new files at once, for `cargo fmt`, which runs no build script.
pub fn refresh(workspace: &Workspace) {
    let problems = workspace.root.join("problems");
    if problems.join(FOLDER).is_dir() {
        // If this fails, the build script does it later.
        let _ = build::list_solutions(&problems);
    }
}
