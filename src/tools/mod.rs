//! The tools around the judge. Grading never imports one.
//!
//! They may use every folder but `commands`. Among themselves, each uses only those before it in
//! this order: `page`, `starter`, `editor`, `draft`, `new`, `diagnosis`, `stress`, `export`.

pub mod diagnosis;
pub mod draft;
mod editor;
pub mod export;
pub mod new;
mod page;
pub mod starter;
pub mod stress;
