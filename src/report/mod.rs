//! Results as text and as JSON.

pub mod console;
pub mod detail;
pub mod draw;
pub mod json;
pub mod phrases;
pub mod table;
pub mod text;
