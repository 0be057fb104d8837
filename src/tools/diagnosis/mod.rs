//! Runs a failed solution again, to say more than its verdict does.

pub mod growth;
pub mod trace;
