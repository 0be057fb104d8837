//! Code for one number or one string.

use super::Writer;
use super::code::{Code, literal};
use super::spelling::enclosed;
use crate::tools::draft::model::sum::{Sum, Term};
use crate::tools::draft::model::{Fact, LOWERCASE, Place, Quantity, Trait, UPPERCASE};
use crate::types::shape::Shape;

/// Up to this many values, a number grows one by one, since its cost may double with each.
const SMALL_RANGE: i128 = 30;
const LONGEST_INLINE_ALPHABET: usize = 12;

impl Writer<'_> {
    /// Code that draws the value at a place from `random`.
    pub(super) fn value(&mut self, place: Place, random: &str) -> Code {
        if let Some(picked) = self.picked(place, random) {
            return picked.into();
        }
        let quantity = Quantity::Value(place);
        match self.evidence.shape(place) {
            Shape::List(_) => self.list(place, random),
            Shape::Text => self.text(place, random),
            Shape::Int(_) => self.whole_number(quantity, random).into(),
            float @ (Shape::F32 | Shape::F64) => {
                let (least, most) = self.plan.bounds[&quantity].span;
                format!("{random}.int({}..={}_i64) as {float} / 100.0", 100 * least, 100 * most)
                    .into()
            }
            Shape::Char => format!("{random}.string(1, {}).remove(0)", self.alphabet(place)).into(),
            other => unlimited(other, random).into(),
        }
    }

    pub(super) fn whole_number(&mut self, quantity: Quantity, random: &str) -> String {
        let ty = self.type_of(quantity);
        let mut bounds = self.plan.bounds[&quantity].clone();
        if bounds.lows == bounds.highs && bounds.lows.len() == 1 {
            return self.sum_in(&bounds.lows[0], &ty);
        }

        // A multiple is a number of steps. Division would round a negative bound the wrong way.
        let mut factor = String::new();
        if let Some(step) = self.limits.step_of(quantity)
            && bounds.span.0 >= 0
            && self.layout.picking_trait(quantity.place()).is_none()
            && step.quantities().iter().all(|it| *it != quantity && self.defined.contains(it))
        {
            let steps_in = |sum: Sum| Sum::from(Term::Quotient(sum, step.clone()));
            bounds.lows.iter_mut().for_each(|low| *low = steps_in(low.clone() + step.clone() - 1));
            bounds.highs.iter_mut().for_each(|high| *high = steps_in(high.clone()));
            factor = enclosed(self.sum_in(step, &ty)) + " * ";
            self.kept.push(Fact::Multiple(quantity, step.clone()));
        }

        match self.method(quantity) {
            "size" if ty != Shape::USIZE => {
                format!("{factor}{random}.size({}) as {ty}", self.range_in(&bounds, &Shape::USIZE))
            }
            method => format!("{factor}{random}.{method}({})", self.range_in(&bounds, &ty)),
        }
    }

    /// The method of `Random` that suits what the number does.
    fn method(&self, quantity: Quantity) -> &'static str {
        let (least, most) = self.plan.bounds[&quantity].span;
        let is_position =
            self.plan.bounds[&quantity].highs.iter().any(|it| it.as_number().is_none());
        let sets_a_length = self.plan.bounds.iter().any(|(other, bounds)| {
            other.is_length() && bounds.lows.iter().any(|low| low.quantities().contains(&quantity))
        });

        match quantity {
            Quantity::Length(_) => "size",
            Quantity::Value(place) if place.depth > 0 || least < 0 || self.must_vary => "int",
            _ if sets_a_length => "size",
            _ if is_position => "int",
            _ if most - least <= SMALL_RANGE && most < 1000 => "size",
            _ => "amount",
        }
    }

    /// A value that a trait picks whole, and not within the plan's bounds.
    fn picked(&mut self, place: Place, random: &str) -> Option<String> {
        let picking = self.layout.picking_trait(place)?;
        let shape = self.evidence.shape(place);
        let code = match picking {
            Trait::OneOf(options) => {
                let literals: Vec<String> = options.iter().map(|it| literal(it, shape)).collect();
                let owned = if *shape == Shape::Text { ".to_string()" } else { "" };
                format!("{random}.pick(&[{}]){owned}", literals.join(", "))
            }
            Trait::DrawnFrom(sources) => {
                let mut names = Vec::new();
                for source in sources.iter().map(|&at| Place::of(at)) {
                    names.push(self.name(Quantity::Value(source)));
                    let alphabet = self.layout.alphabet(source.items()).unwrap_or_default();
                    if sources
                        .iter()
                        .all(|&at| self.layout.alphabet(Place::of(at).items()) == Some(alphabet))
                    {
                        self.keep(place, &Trait::Alphabet(alphabet.into()));
                    }
                }
                match &names[..] {
                    [only] => format!("{random}.pick(&{only})"),
                    _ => format!("{random}.pick(&[&{}[..]].concat())", names.join("[..], &")),
                }
            }
            Trait::Pattern(pattern) => format!("{random}.pattern({pattern:?})"),
            _ => return None,
        };
        self.keep(place, picking);

        // Its bounds are kept only if they allow all that can be picked.
        let quantity = self.evidence.quantity_at(place);
        if let Some(span) = quantity.and_then(|it| self.layout.picked_span(it)) {
            let plan = self.plan;
            let span_of = |it| if Some(it) == quantity { span } else { plan.bounds[&it].span };
            self.doubt_bounds(place, &|sum| sum.span(&span_of).0 >= 0);
        }
        Some(code)
    }

    fn text(&mut self, place: Place, random: &str) -> Code {
        let Code { statements, value: length } = self.length(place, random);
        let alphabet = self.alphabet(place);

        let value = if self.keep(place, &Trait::Distinct) {
            let inner = self.inner();
            format!("{random}.unique({length}, |{inner}| {inner}.string(1, {alphabet})).concat()")
        } else if place.depth == 0 || self.must_vary {
            format!("{random}.text({length}, {alphabet})")
        } else {
            // With one pool of letters, the strings of a list are often alike.
            let pool = self.choose_ahead(place, "letters", format!("text(100, {alphabet})"));
            format!("{random}.string({length}, &{pool})")
        };
        Code { statements, value }
    }

    /// A literal, or the name of a constant.
    pub(super) fn alphabet(&mut self, place: Place) -> String {
        let letters = self.layout.alphabet(place).unwrap_or("abc");
        self.keep(place, &Trait::Alphabet(letters.into()));

        let name = match letters {
            LOWERCASE => "LOWERCASE".into(),
            UPPERCASE => "UPPERCASE".into(),
            _ if letters.len() <= LONGEST_INLINE_ALPHABET => return format!("{letters:?}"),
            _ => self.name_for(place, "letters").to_uppercase(),
        };
        self.constants.insert(format!("const {name}: &str = {letters:?};"));
        name
    }
}

/// For the types that no limit is read for: booleans, tuples, arrays, and what stands in those.
fn unlimited(shape: &Shape, random: &str) -> String {
    let items = shape.items().take(if let Shape::Tuple(all) = shape { all.len() } else { 1 });
    let items: Vec<String> = items.map(|item| unlimited(item, random)).collect();
    match shape {
        Shape::Int(_) => format!("{random}.int(0..=100)"),
        Shape::F32 | Shape::F64 => format!("{random}.int(0..=1000) as {shape} / 10.0"),
        Shape::Bool => format!("{random}.chance(0.5)"),
        Shape::Char => format!("{random}.pick(&['a', 'b', 'c'])"),
        Shape::Text => format!("{random}.pattern(\"[abc]{{1,10}}\")"),
        Shape::List(_) => format!("(0..{random}.size(1..=10)).map(|_| {}).collect()", items[0]),
        Shape::Array(..) => format!("std::array::from_fn(|_| {})", items[0]),
        Shape::Tuple(_) if items.len() == 1 => format!("({},)", items[0]),
        Shape::Tuple(_) => format!("({})", items.join(", ")),
    }
}
