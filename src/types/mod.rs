//! Types and values.

pub mod codec;
pub mod compare;
pub mod encoded;
pub mod shape;
pub mod signature;
pub mod table;
pub mod tokens;
pub mod value;
