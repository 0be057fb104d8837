//! Drafts `generate.rs` from a page's limits: `read` turns words into facts, `model` completes and
//! solves them, and `write` spells them in Rust.
//!
//! A draft with no `TODO` makes only valid inputs. So whatever a step cannot account for, be it a
//! word, a fact or a bound, ends up under a `TODO`.

pub mod model;
pub mod read;
mod write;

use model::evidence::Evidence;
use model::layout::Layout;
use model::{Limits, caps, guesses, plan};

use crate::base::message::Language;
use crate::base::text::{self, Joined};
use crate::types::signature::Signature;
use crate::types::value::Value;

/// Examples beyond these add little, and every fact is checked against each.
const MOST_EXAMPLES: usize = 30;
const LONGEST_EXAMPLE: usize = 10_000;

pub fn has_limits(lines: &[String]) -> bool {
    !read::lines::split(lines).limits.is_empty()
}

/// Each of the `examples` starts with its arguments. The comments are in `language`.
pub fn generator(
    lines: &[String],
    signature: &Signature,
    examples: &[Vec<Value>],
    language: Language,
) -> String {
    let signature = &signature.clone().owned();
    let short = examples.iter().filter(|example| !text::head(Joined(example), LONGEST_EXAMPLE).1);
    let examples: Vec<Vec<Value>> = short.take(MOST_EXAMPLES).cloned().collect();
    let evidence = Evidence { signature, examples: &examples };

    let mut limits = read::limits(&read::lines::split(lines), &evidence, &read::rules::all());
    loop {
        if let Some(draft) = draft(limits.clone(), &evidence, language) {
            return draft;
        }
        if !limits.give_up_a_line() {
            break;
        }
    }

    // Even the guesses from the examples contradict each other.
    limits.claims.clear();
    limits.names.clear();
    draft(limits, &Evidence { signature, examples: &[] }, language)
        .expect("the types alone can always be drawn")
}

/// Nothing if the limits cannot all be kept.
fn draft(mut limits: Limits, evidence: &Evidence, language: Language) -> Option<String> {
    guesses::complete(&mut limits, evidence);
    caps::add(&mut limits, evidence);
    let layout = Layout { limits: &limits, evidence };
    Some(write::file(layout, &plan::of(layout)?, language))
}
