//! Results as text and as JSON, in the user's language.
//!
//! It may use the folders from `base` to `grade`. The Korean keeps the site's own wording, with
//! its double spaces and fixed particles.

pub mod console;
pub mod detail;
pub mod draw;
pub mod figures;
pub mod json;
pub mod list;
pub mod rows;
pub mod running;
pub mod table;
pub mod terminal;
pub mod text;
mod verdicts;
