//! What every other folder uses.

pub mod error;
pub mod files;
pub mod parallel;
pub mod source;
