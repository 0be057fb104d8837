//! What every other folder uses.

pub mod error;
pub mod files;
pub mod message;
pub mod parallel;
pub mod source;
pub mod text;
