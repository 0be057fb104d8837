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
    /// The function's statements so far. A choice for a whole list is added ahead of its loop.
    pub statements: Vec<String>,
}

impl Writer<'_> {
    pub fn body(mut self) -> Vec<String> {
        let Spelling { evidence, plan } = self.spelling;
        let random = self.spelling.unused("random");
        let mut quantities = plan.order.clone();
        let parameters = evidence.parameters().into_iter().map(Quantity::Value);
        quantities.extend(parameters.filter(|it| !plan.order.contains(it)));

        for quantity in quantities {
            let name = self.spelling.name(quantity);
            let statement = match quantity {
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
            };
            self.statements.push(statement);
        }
        if evidence.parameters().len() > 1 {
            self.statements.push(starter::all_names(evidence.signature));
        }
        self.statements
    }

    /// An expression that draws the value at a place from `random`.
    fn value(&mut self, place: Place, random: &str) -> String {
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
                let (least, most) = self.spelling.plan.span(Quantity::Value(place));
                format!("{random}.int({}..={}_i64) as {shape} / 100.0", 100 * least, 100 * most)
            }
            Shape::Char => format!("{random}.string(1, {}).remove(0)", self.alphabet(place)),
            _ => unlimited(shape, random),
        }
    }

    /// With the method of `Random` that suits what the number does.
    fn integer(&self, quantity: Quantity, random: &str) -> String {
        let ty = self.spelling.type_of(quantity);
        let (lows, highs) = self.spelling.plan.bounds(quantity);
        let (least, most) = self.spelling.plan.span(quantity);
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
    fn sequence(&mut self, place: Place, random: &str) -> String {
        let length = Quantity::Length(place);
        let name = self.spelling.name(length);
        let is_text = self.spelling.evidence.is_text(place);
        let call = if is_text { self.text(place, &name) } else { self.list(place, &name) };
        let call = format!("{random}.{call}");
        if self.constraints.is_shared(length) {
            return call;
        }
        block(&[format!("let {name} = {};", self.integer(length, random)), call])
    }

    fn text(&mut self, place: Place, length: &str) -> String {
        let alphabet = self.alphabet(place);
        if place.depth == 0 {
            return format!("text({length}, {alphabet})");
        }
        // With one pool of letters, the strings of a list are often alike.
        let pool = self.choose_ahead(place, "letters", format!("text(100, {alphabet})"));
        format!("string({length}, &{pool})")
    }

    fn list(&mut self, list: Place, length: &str) -> String {
        let (items, inner) = (list.items(), self.spelling.unused("r"));
        let is_distinct = self.constraints.has(&Fact::Distinct(list));
        let evidence = self.spelling.evidence;
        if !evidence.is_integer(items) || self.constraints.options(items).is_some() {
            return format!("vec({length}, |{inner}| {})", self.value(items, &inner));
        }

        let range = self.spelling.range(Quantity::Value(items), evidence.shape(items));
        if list.depth == 0 {
            return format!(
                "{}({length}, {range})",
                if is_distinct { "distinct" } else { "numbers" }
            );
        }
        let range = self.choose_ahead(list, "range", format!("narrow({range})"));
        format!("vec({length}, |{inner}| {inner}.int({range}.clone()))")
    }

    fn alphabet(&self, place: Place) -> String {
        format!("{:?}", self.constraints.alphabet(place).expect("a missing alphabet is guessed"))
    }

    /// Makes a choice once for a whole list, and returns the name of its variable.
    fn choose_ahead(&mut self, place: Place, what: &str, call: String) -> String {
        let name = self.spelling.name_for(place, what);
        self.statements.push(format!("let {name} = {}.{call};", self.spelling.unused("random")));
        name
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
