//! The tools around the judge. Grading never imports one.

pub mod draft;
mod editor;
pub mod export;
pub mod new;
mod page;
pub mod starter;
pub mod stress;
