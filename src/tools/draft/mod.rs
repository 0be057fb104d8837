//! Drafts `generate.rs` from a page's limits.
//!
//! `section` finds the lines, and `reader` turns them into the facts of `model`, through `naming`,
//! the rules (`chains`, `worded`, `letters`, `order`) and `honesty`. `guesses` fills the gaps from
//! the examples, `plan` orders the draws, and `writer` spells them in Rust.

mod arithmetic;
mod asides;
mod chains;
mod clause;
mod code;
mod evidence;
mod formats;
mod guesses;
mod helpers;
mod honesty;
mod letters;
mod lexer;
mod lists;
mod mentions;
mod model;
mod naming;
mod nouns;
mod order;
mod plan;
mod reader;
mod section;
mod solve;
mod spelling;
mod sum;
mod values;
mod worded;
mod writer;

use evidence::Evidence;
use model::{Fact, Limits};
use plan::Layout;
use spelling::Speller;
use writer::Writer;

use crate::base::message::Language;
use crate::base::text;
use crate::base::text::Joined;
use crate::tools::starter;
use crate::types::shape::Shape;
use crate::types::signature::Signature;
use crate::types::value::Value;

/// Examples beyond these add little, and every fact is checked against each.
const MOST_EXAMPLES: usize = 30;
const LONGEST_EXAMPLE: usize = 10_000;

pub fn has_limits(lines: &[String]) -> bool {
    !section::split(lines).limits.is_empty()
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
    let sections = section::split(lines);

    if signature.parameters.iter().all(|parameter| is_of_lists(&parameter.ty.shape)) {
        let mut limits = reader::read(&sections, &evidence);
        loop {
            if let Some(text) = write(limits.clone(), &evidence, language) {
                return text;
            }
            if !give_up_a_line(&mut limits) {
                break;
            }
        }
    }

    let doubts = sections.limits.iter().map(|line| writer::comment(&format!("TODO: {line}")));
    starter::generator(signature, doubts.collect(), language)
}

/// The site has no tuples and no arrays of fixed length.
fn is_of_lists(shape: &Shape) -> bool {
    match shape {
        Shape::List(item) => is_of_lists(item),
        other => !other.has_items(),
    }
}

fn write(mut limits: Limits, evidence: &Evidence, language: Language) -> Option<String> {
    start_at_multiples(&mut limits, evidence);
    guesses::complete(&mut limits, evidence);
    let layout = Layout { limits: &limits, evidence };
    let plan = layout.plan()?;
    Some(Writer::new(Speller { layout, plan: &plan }).write(language))
}

/// An even length from 1 up is one from 2 up.
fn start_at_multiples(limits: &mut Limits, evidence: &Evidence) {
    let spans = solve::Spans::of(&Layout { limits, evidence }.stated());
    let starts = limits.facts().filter_map(|fact| {
        let Fact::Leaves(quantity, step, rest) = *fact else { return None };
        let least = spans.get(quantity).0.max(0);
        Some(Fact::AtMost((least + (rest - least).rem_euclid(step)).into(), quantity.into()))
    });
    limits.assume(starts.collect::<Vec<_>>());
}

/// For limits that cannot all be kept: the line that relates the most quantities becomes a `TODO`.
fn give_up_a_line(limits: &mut Limits) -> bool {
    let hardest =
        limits.claims.iter().max_by_key(|claim| (claim.fact.quantities().len(), claim.line));
    let Some(line) = hardest.and_then(|claim| claim.line) else { return false };
    limits.claims.retain(|claim| claim.line != Some(line));
    limits.doubts.insert(line);
    true
}
