//! Older pages name the thing, not the parameter: `선수의 수는 1명 이상 100명 이하`.
//!
//! It is the quantity of the right kind that no other line bounds, and whose examples fit.

use super::{Clause, phrase};
use crate::tools::draft::model::layout::Layout;
use crate::tools::draft::model::sum::{Sum, Term};
use crate::tools::draft::model::{Fact, Place, Quantity};

/// The quantities that the clause is about, and whether that is sure.
pub fn meant_by(clause: &Clause, layout: Layout) -> (Vec<Quantity>, bool) {
    let evidence = layout.evidence;
    let noun = clause.noun.trim_end_matches(['은', '는', ':', ' ']);

    // `모든 단어의 길이는 같습니다` is about every string.
    let mut strings = evidence.places();
    strings.retain(|&it| evidence.is_text(it));
    let head = noun.trim_start_matches("모든").trim_start_matches('각');
    if matches!(head.trim_end_matches("의길이"), "문자열" | "단어") && !strings.is_empty() {
        let quantity = if head.ends_with("길이") { Quantity::Length } else { Quantity::Value };
        return (strings.into_iter().map(quantity).collect(), true);
    }

    for mut candidates in kinds(clause, noun, layout) {
        candidates.retain(|&it| fits(clause, it, layout));
        // These words speak of a list's items.
        if ["숫자", "원소"].iter().any(|it| noun.contains(it)) {
            candidates.retain(|it| evidence.is_list(Place::of(it.place().parameter)));
        }
        // A page mostly goes through its parameters in order.
        candidates
            .sort_by_key(|it| (Some(it.place().parameter) != clause.near, it.place().parameter));
        let Some(&likeliest) = candidates.first() else { continue };
        let is_sure = candidates.len() == 1;
        // The columns of a row may share one limit, as in `모든 좌표는`.
        candidates.retain(|it| it.place().any_column() == likeliest.place().any_column());
        return (candidates, is_sure);
    }
    (Vec::new(), false)
}

/// What the noun may be, the likeliest kind first.
fn kinds(clause: &Clause, noun: &str, layout: Layout) -> Vec<Vec<Quantity>> {
    let evidence = layout.evidence;
    let those = |is_wanted: &dyn Fn(Place) -> bool| {
        let mut quantities = layout.quantities();
        quantities.retain(|it| is_wanted(it.place()));
        quantities
    };
    let rows = those(&|it| it.depth > 0 && evidence.has_length(it));
    let counts = those(&|it| it.depth == 0 && !evidence.is_text(it));
    let values = those(&|it| !evidence.is_list(it));

    let says = |words: &str| words.split(' ').any(|word| noun.ends_with(word));
    let texts: String = clause.phrases.iter().map(|(_, tokens)| phrase::text(tokens)).collect();
    if noun.starts_with("열의") || noun.contains("가로") {
        vec![rows]
    } else if says("길이 크기") {
        vec![those(&|it| evidence.is_text(it)), counts, rows, values]
    } else if says("개수 갯수 의수") || texts.contains(" 개") || texts.contains(" 명") {
        vec![counts, rows, values]
    } else {
        vec![values, counts]
    }
}

/// Whether all that the clause says holds of the candidate, and no other line bounds it already.
fn fits(clause: &Clause, candidate: Quantity, layout: Layout) -> bool {
    let (facts, is_all_read) = clause.facts(&[candidate], layout.evidence);
    for fact in &facts {
        let Fact::AtMost(less, more) = fact else { continue };
        // Numbers that run up to a count, as in `번호는 1부터 n까지`, reach it in some example.
        let is_a_numbering = clause.noun.contains("번호") && fact.quantities().len() > 1;
        let one_less = [Fact::at_most(less.clone() + 1, more.clone())];
        let falls_short = is_a_numbering && layout.evidence.bears_out(&one_less);
        if falls_short || has_upper_bound(layout, candidate) {
            return false;
        }
    }
    is_all_read
}

/// A length that only equals another may still get its bounds from a noun.
fn has_upper_bound(layout: Layout, quantity: Quantity) -> bool {
    let stated = layout.stated();
    let is_an_equation = |sum: &Sum| sum.terms.len() > 1 && stated.contains(&sum.clone().times(-1));
    stated
        .iter()
        .any(|sum| sum.terms.get(&Term::Quantity(quantity)) == Some(&-1) && !is_an_equation(sum))
}
