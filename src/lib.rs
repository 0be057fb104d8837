//! A local online judge for Programmers-style coding tests.
//!
//! [`execute`] is all that the `judge` binary calls, and [`Random`] is all that a problem's
//! `generate.rs` needs. `judge/docs/architecture.md` is the map of the rest.

mod base;
mod commands;
mod compile;
mod driver;
mod grade;
mod languages;
mod problem;
mod report;
mod request;
mod tools;
mod types;

#[cfg(test)]
#[path = "../judge/tests/unit/mod.rs"]
mod tests;

pub use base::message::Language;
pub use commands::execute;
pub use driver::Random;
pub use grade::verdict::Status;
pub use report::console::{Color, Stream};
pub use report::list::State;
pub use request::options::{Command, Options, Site};
