//! Results as text and as JSON.

pub mod console;
pub mod detail;
pub mod draw;
pub mod figures;
pub mod json;
pub mod table;
pub mod terminal;
pub mod text;
pub mod words;
