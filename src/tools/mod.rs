//! The tools around the judge. Grading never imports one.

pub mod draft;
pub mod export;
pub mod new;
pub mod starter;
pub mod stress;
