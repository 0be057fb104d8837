//! The facts that the rules yield, where a row of `rules` is too short to hold them.

mod lists;
mod numbers;
mod values;

pub use lists::*;
pub use numbers::*;
pub use values::*;

use crate::tools::draft::model::{Fact, Quantity, Trait};

/// `None` if the words do not fit the subject, which makes their line a `TODO`.
pub type Facts = Option<Vec<Fact>>;

pub fn has(subject: Quantity, it: Trait) -> Facts {
    Some(vec![Fact::Has(subject.place(), it)])
}
