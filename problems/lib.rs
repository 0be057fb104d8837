//! Shows every solution file to rust-analyzer and clippy. The judge does not use this crate.

// Nothing here calls the solutions.
#![allow(dead_code)]

// The build script writes it.
include!(".editor/solutions.rs");
