//! A solution's types, values of those types, and whether two answers are the same.
//!
//! It may use `base` and `driver`.

pub mod codec;
pub mod compare;
pub mod encoded;
pub mod hash;
pub mod map;
mod pairing;
pub mod shape;
pub mod signature;
pub mod tokens;
pub mod value;
