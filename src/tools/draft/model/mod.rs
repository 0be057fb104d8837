//! A problem's limits as typed facts, apart from both the page's words and the generator's code.

pub mod caps;
pub mod constraints;
pub mod evidence;
pub mod fact;
pub mod guesses;
pub mod solve;
