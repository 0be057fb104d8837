//! Tests of the library's insides, which the binary cannot reach one by one.

mod corpus;
#[path = "../support/json.rs"]
mod json;
mod outlines;
mod properties;
mod shapes;
mod toml_suite;
