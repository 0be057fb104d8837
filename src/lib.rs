//! A local online judge for Programmers-style coding tests.
//!
//! [`execute`] is all that the `judge` binary calls, and [`Random`] is all that a problem's
//! `generate.rs` needs. `judge/docs/architecture.md` is the map of the rest.

mod cache;
mod case;
mod codec;
mod command;
mod compile;
mod driver;
mod encoded;
mod error;
mod export;
mod files;
mod generator;
mod grade;
mod import;
mod options;
mod parallel;
mod prints;
mod problem;
mod process;
mod report;
mod rustc;
mod shape;
mod signature;
mod source;
mod starter;
mod stress;
mod submission;
mod tokens;
mod toml;
mod tool;
mod trial;
mod value;
mod verdict;
mod watch;
mod workspace;

#[cfg(test)]
#[path = "../judge/tests/unit/mod.rs"]
mod tests;

pub use command::execute;
pub use driver::Random;
pub use options::{Color, Command, Language, Options, Site, Status, Stream};
