//! The code that draws each number, string and list.

use super::spelling::{Spelling, block};
use crate::tools::draft::model::constraints::Constraints;
use crate::tools::draft::model::fact::{Fact, Place, Quantity};
use crate::tools::starter;
use crate::types::shape::Shape;
use crate::types::value::Value;

/// Up to this many values, a number grows one by one, since its cost may double with each.
const SMALL_RANGE: i128 = 30;

pub struct Writer<'a> {
    pub constraints: &'a Constraints<'a>,
    pub spelling: Spelling<'a>,
}

impl Writer<'_> {
    pub fn body(&self) -> Vec<String> {
        let Spelling { evidence, order, .. } = self.spelling;
        let random = self.spelling.unused("random");
        let mut quantities = order.to_vec();
        let parameters = evidence.parameters().into_iter().map(Quantity::Value);
        quantities.extend(parameters.filter(|it| !order.contains(it)));

        let mut statements = Vec::new();
        for quantity in quantities {
            let name = self.spelling.name(quantity);
            statements.push(match quantity {
                Quantity::Length(_) => format!("let {name} = {};", self.integer(quantity, &random)),
                Quantity::Value(place) if evidence.parameters().len() == 1 => {
                    self.value(place, &random)
                }
                Quantity::Value(place) if evidence.is_integer(place) => {
                    format!(
                        "let {name}: {} = {};",
                        evidence.shape(place),
                        self.value(place, &random)
                    )
                }
                Quantity::Value(place) => format!("let {name} = {};", self.value(place, &random)),
            });
        }
        if evidence.parameters().len() > 1 {
            statements.push(starter::all_names(evidence.signature));
        }
        statements
    }

    /// An expression that draws the value at a place from `random`.
    fn value(&self, place: Place, random: &str) -> String {
        let shape = self.spelling.evidence.shape(place);
        if let Some(options) = self.constraints.options(place) {
            let literals: Vec<String> = options.iter().map(|it| literal(it, shape)).collect();
            let owned = if *shape == Shape::Text { ".to_string()" } else { "" };
            return format!("{random}.pick(&[{}]){owned}", literals.join(", "));
        }

        match shape {
            Shape::List(_) | Shape::Text => self.sequence(place, random),
            Shape::Int(_) => self.integer(Quantity::Value(place), random),
            Shape::F32 | Shape::F64 => {
                let (least, most) = self.spelling.gaps.span(Quantity::Value(place));
                format!("{random}.int({}..={}_i64) as {shape} / 100.0", 100 * least, 100 * most)
            }
            Shape::Char => format!("{random}.string(1, {}).remove(0)", self.alphabet(place)),
            _ => unlimited(shape, random),
        }
    }

    /// With the method of `Random` that suits what the number does.
    fn integer(&self, quantity: Quantity, random: &str) -> String {
        let ty = self.spelling.type_of(quantity);
        let (lows, highs) = self.spelling.bounds(quantity);
        let (least, most) = self.spelling.gaps.span(quantity);
        let is_position = highs.iter().any(|it| it.quantity.is_some());
        let range = self.spelling.range(quantity, &ty);

        match quantity {
            _ if lows == highs => self.spelling.extreme(&lows, "max", &ty),
            Quantity::Length(_) => format!("{random}.size({range})"),
            _ if least < 0 || is_position => format!("{random}.int({range})"),
            _ if most - least <= SMALL_RANGE && most < 1000 => {
                format!("{random}.size({}) as {ty}", self.spelling.range(quantity, &Shape::USIZE))
            }
            _ => format!("{random}.amount({range})"),
        }
    }

    /// A list or a string, after its length unless that is drawn already.
    fn sequence(&self, place: Place, random: &str) -> String {
        let (evidence, items) = (self.spelling.evidence, place.items());
        let length = self.spelling.name(Quantity::Length(place));
        let call = if evidence.is_text(place) {
            format!("{random}.text({length}, {})", self.alphabet(place))
        } else if evidence.is_integer(items) && self.constraints.options(items).is_none() {
            let is_distinct = self.constraints.facts.contains(&Fact::Distinct(place));
            let method = if is_distinct { "distinct" } else { "numbers" };
            let range = self.spelling.range(Quantity::Value(items), evidence.shape(items));
            format!("{random}.{method}({length}, {range})")
        } else {
            let inner = self.spelling.unused("r");
            format!("{random}.vec({length}, |{inner}| {})", self.value(items, &inner))
        };

        if evidence.is_shared(Quantity::Length(place)) {
            return call;
        }
        block(&[format!("let {length} = {};", self.integer(Quantity::Length(place), random)), call])
    }

    fn alphabet(&self, place: Place) -> String {
        format!("{:?}", self.constraints.alphabet(place).expect("a missing alphabet is guessed"))
    }
}

fn literal(value: &Value, shape: &Shape) -> String {
    match (value.as_text(), shape) {
        (Some(text), Shape::Char) => format!("{:?}", text.chars().next().unwrap_or(' ')),
        (Some(text), _) => format!("{text:?}"),
        (None, _) => value.to_string(),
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
