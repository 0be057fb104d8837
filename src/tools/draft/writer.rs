//! Writes `generate.rs` from the limits: the shared numbers first, then each parameter.
//!
//! A claim counts as kept only once code for it is written. Any other makes its line a `TODO`, so
//! a combination that this module cannot draw is never passed over in silence.

use std::collections::BTreeSet;
use std::mem;

use super::code::indented;
use super::evidence::Evidence;
use super::helpers::Helper;
use super::model::{Fact, Limits, Place, Quantity, Trait};
use super::spelling::{Speller, enclosed};
use crate::base::message::{Language, message};
use crate::base::text;
use crate::base::text::Joined;
use crate::report::terminal;
use crate::tools::starter;
use crate::types::shape::Shape;
use crate::types::tokens;

/// Up to this many values, a number grows one by one, since its cost may double with each.
const SMALL_RANGE: i128 = 30;
const COMMENT_WIDTH: usize = 600;

pub struct Writer<'a> {
    pub limits: &'a Limits,
    pub evidence: &'a Evidence<'a>,
    pub speller: Speller<'a>,
    /// The name of the `Random`.
    pub random: String,
    /// Choices for a whole parameter, which come before its loop.
    pub hoisted: Vec<String>,
    pub alphabets: Vec<String>,
    /// While items are drawn that have to differ, so that no narrow spread may be used.
    pub must_vary: bool,
    helpers: BTreeSet<(Helper, String)>,
    /// The claims that are not kept yet, by position.
    pending: BTreeSet<usize>,
}

/// Some statements, and the quantities that exist after them.
struct Paragraph {
    defines: Vec<Quantity>,
    statements: Vec<String>,
}

impl<'a> Writer<'a> {
    pub fn new(speller: Speller<'a>) -> Self {
        let limits = speller.layout.limits;
        // The plan's bounds keep every inequality.
        let pending = (0..limits.claims.len())
            .filter(|&at| !matches!(limits.claims[at].fact, Fact::AtMost(..)));
        Self {
            limits,
            evidence: speller.layout.evidence,
            speller,
            random: speller.unused("random".into()),
            hoisted: Vec::new(),
            alphabets: Vec::new(),
            must_vary: false,
            helpers: BTreeSet::new(),
            pending: pending.collect(),
        }
    }

    pub fn write(mut self, language: Language) -> String {
        let mut paragraphs: Vec<Paragraph> =
            self.speller.plan.shared.iter().map(|&it| self.shared(it)).collect();
        let mut parameters: Vec<Place> = self.evidence.parameters().collect();
        parameters.retain(|&it| !self.evidence.is_integer(it));
        parameters.sort_by_key(|&it| {
            self.limits.traits(self.evidence.leaves(it)).any(|it| matches!(it, Trait::DrawnFrom(_)))
        });
        paragraphs.extend(parameters.into_iter().map(|parameter| self.parameter(parameter)));

        let clashes = self.clashes(|place| place.depth == 0);
        if !clashes.is_empty() {
            let condition = clashes.join(" || ").replace(" != ", " == ");
            let random = &self.random;
            let statements = vec![format!("if {condition} {{\n    return generate({random});\n}}")];
            paragraphs.push(Paragraph { defines: Vec::new(), statements });
        }

        let body = self.body(paragraphs, language);
        self.file(&body, language)
    }

    /// The first trait of a place that is `wanted`, which is then kept.
    pub fn keep(&mut self, place: Place, wanted: impl Fn(&Trait) -> bool) -> Option<&'a Trait> {
        let found = self.limits.traits(place).find(|it| wanted(it))?;
        self.keep_all(place, |it| it == found).pop()
    }

    pub fn keep_all(&mut self, place: Place, wanted: impl Fn(&Trait) -> bool) -> Vec<&'a Trait> {
        let places = [place, place.any_column()];
        self.keep_fact(|fact| match fact {
            Fact::Has(at, it) => places.contains(at) && wanted(it),
            _ => false,
        });
        self.limits.traits(place).filter(|it| wanted(it)).collect()
    }

    pub fn keep_fact(&mut self, is_kept: impl Fn(&Fact) -> bool) {
        self.pending.retain(|&at| !is_kept(&self.limits.claims[at].fact));
    }

    pub fn doubt(&mut self, is_broken: impl Fn(&Fact) -> bool) {
        self.pending.extend(
            (0..self.limits.claims.len()).filter(|&at| is_broken(&self.limits.claims[at].fact)),
        );
    }

    /// A condition for each pair that must differ, and whose innermost part is here.
    pub fn clashes(&mut self, is_here: impl Fn(Place) -> bool) -> Vec<String> {
        let mut conditions = Vec::new();
        for fact in self.limits.facts() {
            let Fact::Differ(one, other) = fact else { continue };
            let places: Vec<Place> = fact.quantities().into_iter().map(Quantity::place).collect();
            let is_ready = places
                .iter()
                .all(|&it| is_here(it) || it.depth == 0 && self.evidence.is_integer(it));
            let are_alike = one.iter().zip(other).all(|(a, b)| {
                a != b && self.evidence.shape(a.place()) == self.evidence.shape(b.place())
            });
            let are_values = fact.quantities().iter().all(|it| matches!(it, Quantity::Value(_)));
            if !(is_ready && are_alike && are_values && places.iter().any(|&it| is_here(it))) {
                continue;
            }

            let [one, other] = [one, other].map(|tuple| {
                let names: Vec<String> = tuple.iter().map(|&it| self.speller.name(it)).collect();
                if names.len() == 1 { names[0].clone() } else { format!("({})", Joined(&names)) }
            });
            conditions.push(format!("{one} != {other}"));
            self.keep_fact(|it| it == fact);
        }
        conditions
    }

    /// The name of a helper, which is then written too.
    pub fn call(&mut self, helper: Helper, ty: &Shape) -> String {
        let ty = if helper.is_for_integers() { ty.to_string() } else { "i32".into() };
        for needed in [Some(helper), helper.needs()].into_iter().flatten() {
            self.helpers.insert((needed, ty.clone()));
        }
        suffixed(helper, &ty)
    }

    pub fn hoist(&mut self, place: Place, what: &str, value: String) -> String {
        let name = self.speller.name_for(place, what);
        self.hoisted.push(format!("let {name} = {value};"));
        name
    }

    fn shared(&mut self, quantity: Quantity) -> Paragraph {
        let place = quantity.place();
        if matches!(quantity, Quantity::Value(_)) && !self.evidence.is_integer(place) {
            return Paragraph { defines: Vec::new(), statements: Vec::new() };
        }

        let drawn = match self.speller.fixed(quantity) {
            Some(fixed) => fixed,
            None if matches!(quantity, Quantity::Length(_)) => {
                format!("{}.size({})", self.random, self.speller.range(quantity))
            }
            None if self.limits.traits(place).next().is_some() => self.value(place).block(),
            None => self.number(quantity),
        };
        let drawn = self.rounded(quantity, drawn);

        let name = self.speller.name(quantity);
        let statement = match quantity {
            Quantity::Length(_) if drawn.starts_with(|first: char| !first.is_ascii_digit()) => {
                format!("let {name} = {drawn};")
            }
            _ => format!("let {name}: {} = {drawn};", self.speller.type_of(quantity)),
        };
        Paragraph { defines: vec![quantity], statements: vec![statement] }
    }

    /// A number that another bounds is a position. One that stands alone may be a size.
    fn number(&mut self, quantity: Quantity) -> String {
        let random = self.random.clone();
        let ty = self.speller.type_of(quantity);
        let range = self.speller.range(quantity);
        let bounds = &self.speller.plan.bounds[&quantity];
        let (least, most) = bounds.span;

        let is_position = bounds.highs.iter().any(|high| high.as_number().is_none());
        let must_differ = self
            .limits
            .facts()
            .any(|it| matches!(it, Fact::Differ(..)) && it.quantities().contains(&quantity));
        let mut lengths =
            self.speller.plan.bounds.iter().filter(|(it, _)| matches!(it, Quantity::Length(_)));
        let is_a_length =
            lengths.any(|(_, it)| it.lows.iter().any(|low| low.quantities().contains(&quantity)));

        if must_differ || least < 0 || is_position && !is_a_length {
            format!("{random}.int({range})")
        } else if is_a_length || most - least <= SMALL_RANGE && most < 1000 {
            format!("{random}.size({}) as {ty}", self.speller.range_in(quantity, &Shape::USIZE))
        } else {
            format!("{}({random}, {range})", self.call(Helper::Amount, &ty))
        }
    }

    /// Rounds down to a multiple, which stays in range if the range starts at one.
    fn rounded(&mut self, quantity: Quantity, drawn: String) -> String {
        let bounds = &self.speller.plan.bounds[&quantity];
        let found = self.limits.facts().find_map(|fact| match *fact {
            Fact::Leaves(own, step, rest) if own == quantity => Some((fact, step, rest)),
            _ => None,
        });
        let Some((fact, step, rest)) = found else { return drawn };
        if !bounds
            .lows
            .iter()
            .all(|low| low.as_number().is_some_and(|it| it >= 0 && it % step == rest))
        {
            return drawn;
        }

        self.keep_fact(|it| it == fact);
        match rest {
            0 => format!("{} / {step} * {step}", enclosed(drawn)),
            _ => format!("({drawn} - {rest}) / {step} * {step} + {rest}"),
        }
    }

    fn parameter(&mut self, parameter: Place) -> Paragraph {
        let code = self.value(parameter);
        let statements = code.bound_to(&self.speller.name(Quantity::Value(parameter)));

        let mut defines: Vec<Quantity> = self.limits.facts().flat_map(Fact::quantities).collect();
        defines.extend(self.limits.guesses.iter().map(|(quantity, _)| *quantity));
        defines.retain(|it| it.place().parameter == parameter.parameter);
        Paragraph { defines, statements: [mem::take(&mut self.hoisted), statements].concat() }
    }

    /// Each paragraph under the lines that it keeps, and all under the lines that none does.
    fn body(&self, mut paragraphs: Vec<Paragraph>, language: Language) -> Vec<String> {
        drop_unused(&mut paragraphs, &self.evidence.signature.names());
        let stage =
            |quantity: Quantity| paragraphs.iter().position(|it| it.defines.contains(&quantity));
        let mut comments = vec![Vec::new(); paragraphs.len()];

        let mut doubts = self.limits.doubts.clone();
        doubts.extend(self.pending.iter().filter_map(|&at| self.limits.claims[at].line));
        for (index, line) in self.limits.lines.iter().enumerate() {
            let facts = self.limits.claims.iter().filter(|claim| claim.line == Some(index));
            let stages = facts
                .filter_map(|claim| claim.fact.quantities().into_iter().filter_map(stage).max());
            if let Some(first) = stages.min() {
                comments[first].push(comment(line));
            }
        }
        for (quantity, what) in &self.limits.guesses {
            let name = self.evidence.signature.parameters[quantity.place().parameter].key();
            let guess = message!(
                "TODO: guessed for {name}: {what}",
                "TODO: {name}에서 추측한 것: {what}",
                name,
                what
            );
            let comments = &mut comments[stage(*quantity).unwrap_or(0)];
            comments
                .extend(Some(comment(&guess.render(language))).filter(|it| !comments.contains(it)));
        }

        let mut body: Vec<String> =
            doubts.iter().map(|&at| comment(&format!("TODO: {}", self.limits.lines[at]))).collect();
        for (paragraph, comments) in paragraphs.into_iter().zip(comments) {
            body.extend((!body.is_empty()).then(String::new));
            body.extend(comments.into_iter().chain(paragraph.statements));
        }
        body
    }

    fn file(&self, body: &[String], language: Language) -> String {
        let signature = self.evidence.signature;
        let doc = message!(
            "Makes the arguments of `solution`. It was drafted from the limits, and is yours to edit.",
            "`solution`의 인자를 만듭니다. 제한사항을 읽고 쓴 초안이니 자유롭게 고치세요."
        );
        let mut text = format!("//! {}\n\n", doc.render(language));
        if self.helpers.iter().any(|(helper, _)| helper.is_for_integers()) {
            text += "use std::ops::RangeInclusive;\n\n";
        }

        let mut body = body.to_vec();
        let result = starter::all_names(signature);
        let last =
            body.last().and_then(|it| it.strip_prefix(&format!("let {result}"))?.split_once(" = "));
        match last
            .filter(|(ty, _)| ty.is_empty() || ty.starts_with(':'))
            .map(|(_, it)| it.trim_end_matches(';').to_owned())
        {
            Some(value) => *body.last_mut().expect("it was just read") = value,
            None => body.extend([String::new(), result]),
        }

        let body = indented(&body);
        let is_drawn = tokens::code(&body).iter().any(|token| token.text == self.random);
        let random = if is_drawn { &self.random } else { "_" };
        let returns = signature.generated();
        text += &format!(
            "use judge::Random;\n\npub fn generate({random}: &mut Random) -> {returns} {{\n{body}\n}}\n"
        );

        for (helper, ty) in &self.helpers {
            let mut source =
                helper.source().replace("INT", ty).replace(helper.name(), &suffixed(*helper, ty));
            if let Some(needed) = helper.needs() {
                source = source.replace(needed.name(), &suffixed(needed, ty));
            }
            text += &format!("\n/// {}\n{source}", helper.doc().render(language));
        }
        text
    }
}

fn suffixed(helper: Helper, ty: &str) -> String {
    if ty == "i32" { helper.name().into() } else { format!("{}_{ty}", helper.name()) }
}

/// The page's text stays one line of comment, whatever it holds.
pub fn comment(text: &str) -> String {
    let (text, was_cut) = text::head(text, COMMENT_WIDTH);
    format!(
        "// {}{}",
        terminal::one_line(&text).replace('\t', " "),
        if was_cut { "..." } else { "" }
    )
}

/// A length that is fixed, or that a format settles, needs no variable.
fn drop_unused(paragraphs: &mut Vec<Paragraph>, parameters: &[&str]) {
    for at in (0..paragraphs.len()).rev() {
        let first =
            paragraphs[at].statements.first().map(|it| tokens::code(it)).unwrap_or_default();
        let is_length = matches!(paragraphs[at].defines[..], [Quantity::Length(_)])
            && paragraphs[at].statements.len() == 1;
        let name = first
            .get(1)
            .map(|token| token.text)
            .filter(|name| is_length && !parameters.contains(name));

        let mut later = paragraphs[at + 1..]
            .iter()
            .flat_map(|it| &it.statements)
            .flat_map(|it| tokens::code(it));
        if first.is_empty() || name.is_some_and(|name| later.all(|token| token.text != name)) {
            paragraphs.remove(at);
        }
    }
}
