//! What the user asked for, and the console and workspace that go with it.
//!
//! It may use the folders from `base` to `report`.

pub mod context;
pub mod options;
pub mod sets;
