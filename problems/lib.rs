//! Shows every solution file to rust-analyzer and clippy. The judge does not use this crate.

// Nothing here calls the solutions.
#![allow(dead_code)]

include!(concat!(env!("OUT_DIR"), "/modules.rs"));
