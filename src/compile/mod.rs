//! Turns a user's file into a program that answers calls, and caches it.
//!
//! It may use `base`, `driver`, `types`, `problem` and `languages`.

pub mod approach;
pub mod binding;
mod bundle;
pub mod cache;
pub mod checker;
mod compiler;
mod dialect;
pub mod entry;
mod foreign;
pub mod generator;
pub mod program;
pub mod rejection;
pub mod rust;
pub mod rustc;
mod solution;
mod whole;

pub use compiler::Compiler;
pub use solution::Solution;
