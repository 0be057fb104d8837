//! What every folder needs: messages in two languages, the error, files, text, threads and tools.
//!
//! It may use `driver`.

pub mod error;
pub mod files;
pub mod message;
pub mod moment;
pub mod order;
pub mod parallel;
pub mod source;
pub mod text;
pub mod tool;
