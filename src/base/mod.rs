//! What every folder needs: messages in two languages, the error, files, text and threads.
//!
//! It uses no other folder.

pub mod error;
pub mod files;
pub mod message;
pub mod parallel;
pub mod source;
pub mod text;
