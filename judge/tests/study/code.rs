//! Compiles the pages' own code, all pages in one crate, so that it takes few runs of rustc.
//!
//! Each page becomes a module with the page's line numbers. `checks/NAME.rs` is included beside the
//! templates of `NAME.md`, and compares them with a brute force.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use pretty_assertions::assert_eq;

use super::page::{Block, Claim, Page};
use crate::support::{REPOSITORY, Run, Space, copy_folder, files_under};

const EDITIONS: [&str; 2] = ["--edition=2021", "--edition=2024"];

fn checks() -> PathBuf {
    Path::new(REPOSITORY).join("judge/tests/study/checks")
}

fn is_rejected(block: &Block) -> bool {
    matches!(block.claim(), Claim::Rejected { .. })
}

/// The wanted blocks, each on the lines that it has in the page. A snippet becomes a test.
fn source(page: &Page, is_wanted: fn(&Block) -> bool) -> String {
    let mut lines = Vec::new();
    for block in page.blocks().into_iter().filter(is_wanted) {
        let test = format!("#[test] fn line_{}() {{", block.fence);
        let (opening, closing) = match block.claim() {
            Claim::Template => (String::new(), ""),
            Claim::Holds => (test, "}"),
            Claim::Panics(message) => {
                (format!("#[allow(unused)] #[should_panic(expected = {message:?})] {test}"), "}")
            }
            Claim::Rejected { .. } => (format!("#[allow(unused)] {test}"), "}"),
        };
        lines.resize(block.fence - 1, String::new());
        lines.push(opening);
        lines.extend(block.lines.into_iter().chain([closing]).map(String::from));
    }
    lines.join("\n")
}

/// A folder whose `main.rs` has the wanted blocks of these pages, and nothing else.
fn bare_crate(pages: &[Page], is_wanted: fn(&Block) -> bool) -> Space {
    let space = Space::empty();
    let mut main = String::new();
    for page in pages {
        space.write(&page.file, source(page, is_wanted));
        main += &format!("#[path = {:?}] mod {};\n", page.file, module(page));
    }
    space.write("main.rs", main);
    space
}

/// The same with all that should compile, and the checks.
fn checked_crate(pages: &[Page]) -> Space {
    let space = bare_crate(pages, |block| !is_rejected(block));
    copy_folder(&checks(), &space.root);
    space.write("main.rs", space.read("main.rs") + "mod support;\n");
    for page in pages {
        let check = page.file.replace(".md", ".rs");
        if space.has(&check) {
            let inclusion = format!("\nmod check {{ use super::*; include!({check:?}); }}\n");
            space.write(&page.file, space.read(&page.file) + &inclusion);
        }
    }
    space
}

fn module(page: &Page) -> String {
    page.file.trim_end_matches(".md").replace('-', "_").to_lowercase()
}

/// With warnings denied, a template that no check calls is an error.
fn compile(space: &Space, flags: &[&str]) -> Run {
    space.rustc(&[&["main.rs", "--test", "-Dwarnings", "--error-format=short"], flags].concat())
}

#[test]
fn each_template_agrees_with_a_brute_force_and_each_snippet_runs_as_its_page_says() {
    let space = checked_crate(&Page::english());
    compile(&space, &[EDITIONS[0]]).exits(0);
    Run::of(&mut space.program(space.root.join("main"))).exits(0).says(&["rust::line_"]);
}

#[test]
fn the_code_compiles_in_edition_2024_too() {
    let space = bare_crate(&Page::english(), |block| !is_rejected(block));
    compile(&space, &[EDITIONS[1], "--emit=metadata", "-Adead_code"]).exits(0);
}

#[test]
fn each_rejected_snippet_gets_the_error_that_its_page_names_on_that_line() {
    let pages = Page::english();
    let mut named = BTreeSet::new();
    for page in &pages {
        for block in page.blocks() {
            if let Claim::Rejected { code, offset } = block.claim() {
                named.insert(format!("{}:{} error[{code}]", page.file, block.fence + offset));
            }
        }
    }

    let space = bare_crate(&pages, is_rejected);
    for edition in EDITIONS {
        let said = compile(&space, &[edition, "--emit=metadata"]).exits(1).err;
        let errors =
            said.lines().filter_map(|line| match line.split(':').collect::<Vec<_>>()[..] {
                [file, line, _column, kind, ..] if file.ends_with(".md") => {
                    Some(format!("{file}:{line}{kind}"))
                }
                _ => None,
            });
        assert_eq!(errors.collect::<BTreeSet<_>>(), named, "{said}");
    }
}

#[test]
fn a_template_that_no_check_calls_is_an_error() {
    let mut page = Page::read("greedy.md");
    page.text += "\n```rust\nfn unchecked() {}\n```\n";
    compile(&checked_crate(&[page]), &["--emit=metadata", EDITIONS[0]])
        .exits(1)
        .says(&["function `unchecked` is never used"]);
}

#[test]
#[ignore = "needs rustfmt and clippy; CI runs it"]
fn the_templates_pass_rustfmt_and_clippy() {
    let space = bare_crate(&Page::english(), |block| block.is_template());
    let lints = ["main.rs", "--test", "--emit=metadata", "-Dwarnings", "-Adead_code", EDITIONS[0]];
    let mut clippy = space.program("clippy-driver");
    clippy.env("CARGO_PKG_RUST_VERSION", env!("CARGO_PKG_RUST_VERSION"));
    Run::of(clippy.args(lints)).exits(0);

    space.write(".rustfmt.toml", fs::read(Path::new(REPOSITORY).join(".rustfmt.toml")).unwrap());
    for page in Page::all() {
        for block in page.blocks().into_iter().filter(Block::is_template) {
            let file = format!("templates/{}-{}.rs", page.file, block.fence);
            space.write(&file, block.lines.join("\n") + "\n");
        }
    }
    // `cargo fmt` does not see the checks, which are no modules of this crate.
    let files = [files_under(&space.root.join("templates")), files_under(&checks())].concat();
    Run::of(space.program("rustfmt").args(["--check", EDITIONS[1]]).args(files)).exits(0);
}
