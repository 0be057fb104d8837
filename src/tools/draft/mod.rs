//! Drafts `generate.rs` from a page's limits: `read` turns words into facts, `model` completes and
//! solves them, and `write` spells them in Rust.
//!
//! A draft with no `TODO` makes only valid inputs. So whatever a step cannot account for, be it a
//! word, a fact or a bound, ends up under a `TODO`.

pub mod model;
pub mod read;
mod write;

use model::constraints::Constraints;
use model::evidence::Evidence;
use model::{caps, guesses};

use crate::base::message::{Language, message};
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
    let stated = read::constraints(&read::lines::split(lines), evidence, read::rules::RULES);

    draft(stated.clone(), language).unwrap_or_else(|| {
        let evidence = Evidence { signature, examples: &[] };
        let mut bare = Constraints { evidence, facts: Vec::new(), ..stated };
        bare.comments.push(message!(
            "TODO: these limits could not be kept together, so the code keeps none.",
            "TODO: 위 제한사항을 함께 지킬 수 없어 코드에는 반영하지 않았습니다."
        ));
        draft(bare, language).expect("the types alone can always be drawn")
    })
}

/// Nothing if the constraints cannot all be kept.
fn draft(mut constraints: Constraints, language: Language) -> Option<String> {
    guesses::complete(&mut constraints)?;
    let gaps = caps::add(&mut constraints)?;
    Some(write::file(&constraints, &gaps, language))
}
