//! What the user asked for, and the console, workspace and progress that go with it.
//!
//! It may use the folders from `base` to `report`.

pub mod context;
pub mod files;
pub mod log;
pub mod options;
pub mod progress;
pub mod sets;
