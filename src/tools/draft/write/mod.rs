//! Writes `generate.rs`: every line of the limits as a comment, and then the code.
//!
//! A fact counts as kept only once code for it is written. Any other makes its line a `TODO`, so a
//! combination that this module cannot draw is never passed over in silence.

mod code;
mod conditions;
mod lists;
mod rows;
mod spelling;
mod values;

use std::collections::BTreeSet;

use code::{block, uses, wrapped};

use super::model::evidence::Evidence;
use super::model::layout::Layout;
use super::model::plan::Plan;
use super::model::sum::Sum;
use super::model::{Fact, Limits, Place, Quantity, Trait};
use crate::base::message::{Language, message};
use crate::base::text;
use crate::report::terminal;
use crate::tools::starter;

const COMMENT_WIDTH: usize = 600;

struct Writer<'a> {
    limits: &'a Limits,
    evidence: &'a Evidence<'a>,
    layout: Layout<'a>,
    plan: &'a Plan,
    constants: BTreeSet<String>,
    /// The function's statements so far. A choice for a whole list is added ahead of its loop.
    statements: Vec<String>,
    /// The quantities that have a variable at this point of the code.
    defined: Vec<Quantity>,
    /// While items are drawn that have to differ, so that no narrow pool may be used.
    must_vary: bool,
    kept: Vec<Fact>,
    doubts: BTreeSet<usize>,
}

pub fn file(layout: Layout, plan: &Plan, language: Language) -> String {
    let Layout { limits, evidence } = layout;
    let mut writer = Writer {
        limits,
        evidence,
        layout,
        plan,
        constants: BTreeSet::new(),
        statements: Vec::new(),
        defined: Vec::new(),
        must_vary: false,
        kept: Vec::new(),
        doubts: limits.doubts.clone(),
    };
    writer.write_statements();

    let doc = message!(
        "Makes the arguments of `solution`. It was drafted from the limits, and is yours to edit.",
        "`solution`의 인자를 만듭니다. 제한사항을 읽고 쓴 초안이니 자유롭게 고치세요."
    );
    let mut parts = vec![format!("//! {}", doc.render(language)), "use judge::Random;".into()];
    parts.extend(writer.constants.clone());

    let random = writer.random();
    let random = if uses(&writer.statements, &random) { &random } else { "_" };
    let returns = evidence.signature.generated();
    let statements = writer.statements.iter().map(|it| wrapped(it)).collect();
    let body = block(&[writer.comments(language), statements].concat());
    parts.push(format!("pub fn generate({random}: &mut Random) -> {returns} {body}\n"));
    parts.join("\n\n")
}

impl Writer<'_> {
    fn write_statements(&mut self) {
        let is_integer = |it: Quantity| self.evidence.is_integer(it.place());
        let mut quantities = self.plan.order.clone();
        quantities.retain(|&it| self.layout.is_shared(it) && (it.is_length() || is_integer(it)));
        let parameters = self.evidence.parameters().into_iter().map(Quantity::Value);
        quantities.extend(parameters.filter(|&it| !is_integer(it)));

        let random = self.random();
        let has_one_parameter = self.evidence.parameters().len() == 1;
        for &quantity in &quantities {
            let statements = if has_one_parameter && !quantity.is_length() {
                self.draw(quantity, &random).lines()
            } else {
                self.define(quantity, &random)
            };
            self.statements.extend(statements);
        }
        if !has_one_parameter {
            self.statements.push(starter::all_names(self.evidence.signature));
        }

        // A length that a format or a tree settles needs no variable.
        for &length in quantities.iter().rev().filter(|it| it.is_length()) {
            let name = self.name(length);
            let at = self.statements.iter().position(|it| it.starts_with(&format!("let {name} ")));
            if let Some(at) = at.filter(|at| !uses(&self.statements[at + 1..], &name)) {
                self.statements.remove(at);
            }
        }
    }

    fn comments(&self, language: Language) -> Vec<String> {
        let mut doubts = self.doubts.clone();
        let unkept = self.limits.claims.iter().filter(|claim| !self.is_kept(&claim.fact));
        doubts.extend(unkept.filter_map(|claim| claim.line));

        let mut comments = Vec::new();
        for (index, line) in self.limits.lines.iter().enumerate() {
            comments.push(comment(if doubts.contains(&index) { "TODO: " } else { "" }, line));
        }
        for note in self.limits.notes.iter().map(|note| comment("", &note.render(language))) {
            if !comments.contains(&note) {
                comments.push(note);
            }
        }
        comments
    }

    fn is_kept(&self, fact: &Fact) -> bool {
        match fact {
            // The plan keeps every inequality, and gives all the rows of a rectangle one length.
            Fact::AtMost(..) => true,
            Fact::Has(list, Trait::Rectangle) => self.layout.named_columns(*list).is_empty(),
            Fact::Has(place, it) if place.column.is_none() => {
                let cells = self.layout.cells(*place);
                cells.into_iter().all(|cell| self.kept.contains(&Fact::Has(cell, it.clone())))
            }
            _ => self.kept.contains(fact),
        }
    }

    /// Whether the place has this trait, which then counts as kept.
    fn keep(&mut self, place: Place, wanted: &Trait) -> bool {
        self.kept.push(Fact::Has(place, wanted.clone()));
        self.limits.has(place, wanted)
    }

    /// For code that does not draw a place within the plan's bounds.
    fn doubt_bounds(&mut self, place: Place, is_kept: &dyn Fn(&Sum) -> bool) {
        let is_about_it = |sum: &Sum| sum.quantities().iter().any(|it| it.place() == place);
        for claim in &self.limits.claims {
            if self.layout.sums_of(&claim.fact).iter().any(|sum| is_about_it(sum) && !is_kept(sum))
            {
                self.doubts.extend(claim.line);
            }
        }
    }

    /// Makes a choice once for a whole list, and returns the name of its variable.
    fn choose_ahead(&mut self, place: Place, what: &str, call: String) -> String {
        let name = self.name_for(place, what);
        self.statements.push(format!("let {name} = {}.{call};", self.random()));
        name
    }
}

/// The page's text stays one line of comment, whatever it holds.
fn comment(label: &str, text: &str) -> String {
    let (text, was_cut) = text::head(text, COMMENT_WIDTH);
    let text = terminal::one_line(&text).replace('\t', " ");
    format!("// {label}{text}{}", if was_cut { "..." } else { "" })
}
