//! `cargo test --test course -- [NAME...]`, which `judge/docs/contributing.md` describes.

#[path = "../tests/support"]
mod support {
    pub mod json;
}
#[path = "mod.rs"]
mod upkeep;

use std::process::ExitCode;
use std::{env, path};

fn main() -> ExitCode {
    let program = env::var_os("JUDGE").unwrap_or(env!("CARGO_BIN_EXE_judge").into());
    let root = path::absolute(".").expect("the current folder");
    let judge = upkeep::Judge { program: program.into(), root };
    let arguments: Vec<String> = env::args().skip(1).collect();

    let is_korean = ::judge::Language::of_environment() == ::judge::Language::Korean;
    let language = if is_korean { upkeep::Language::Korean } else { upkeep::Language::English };

    match upkeep::run(&judge, &arguments, &|words| println!("{}", words.text(language))) {
        Ok(0) => ExitCode::SUCCESS,
        Ok(_) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("{}: {}", language.pick("error", "오류"), error.text(language));
            ExitCode::from(2)
        }
    }
}
