//! The code that draws one value of any type, with the traits that the limits give it.

use super::code::{Code, indented, literal};
use super::helpers::Helper;
use super::model::{Clock, Piece, Place, Quantity, Trait};
use super::spelling::{enclosed, number};
use super::writer::Writer;
use crate::base::text::Joined;
use crate::types::shape::Shape;
use crate::types::value::Value;

/// With no more values than this, a number is one of some options, like a cell of a map.
const FEW_VALUES: i128 = 6;

impl Writer<'_> {
    pub fn value(&mut self, place: Place) -> Code {
        let random = self.random.clone();
        let shape = self.evidence.shape(place);
        if let Some(Trait::DrawnFrom(sources)) =
            self.keep(place, |it| matches!(it, Trait::DrawnFrom(_)))
        {
            let limits = self.limits;
            self.keep_all(place, |it| {
                sources.iter().all(|&at| limits.has(Place::of(at).items(), it))
            });
            let names = sources
                .iter()
                .map(|&at| format!("&{}[..]", self.speller.name(Quantity::Value(Place::of(at)))));
            let pool = self.hoist(
                place,
                "pool",
                format!("[{}].concat()", Joined(&names.collect::<Vec<_>>())),
            );
            return format!("{random}.pick(&{pool})").into();
        }
        if let Some(Trait::OneOf(options)) = self.keep(place, |it| matches!(it, Trait::OneOf(_))) {
            let span =
                self.speller.plan.bounds.get(&Quantity::Value(place)).map(|bounds| bounds.span);
            let allowed = options.iter().filter(|it| {
                it.as_int().zip(span).is_none_or(|(it, (least, most))| (least..=most).contains(&it))
            });
            let picked = self.one_of(place, allowed.map(|it| literal(it, shape)).collect());
            return if *shape == Shape::Text { format!("{picked}.to_string()") } else { picked }
                .into();
        }

        match shape {
            Shape::Int(_) => self.integer(place).into(),
            Shape::F32 | Shape::F64 => {
                let (least, most) = self.speller.plan.bounds[&Quantity::Value(place)].span;
                format!(
                    "{random}.int::<i64>({}..={}) as {shape} / 100.0",
                    number(least * 100),
                    number(most * 100)
                )
                .into()
            }
            Shape::Bool => self.one_of(place, vec!["false".into(), "true".into()]).into(),
            Shape::Char => {
                let letters = self.alphabet(place).chars().map(|it| format!("{it:?}")).collect();
                self.one_of(place, letters).into()
            }
            Shape::Text => self.text(place),
            _ => self.list(place),
        }
    }

    /// In a list, some inputs have nearly only one of the options.
    fn one_of(&mut self, place: Place, mut options: Vec<String>) -> String {
        let shape = self.evidence.shape(place);
        let marks: Vec<String> =
            self.marks(place).iter().map(|mark| literal(mark, shape)).collect();
        options.retain(|option| !marks.contains(option));

        let mut options = format!("[{}]", Joined(&options));
        if place.depth > 0 && !self.must_vary {
            let few =
                format!("{}({}, &{options})", self.call(Helper::Few, &Shape::I32), self.random);
            options = self.hoist(place, "options", few);
        }
        format!("{}.pick(&{options})", self.random)
    }

    /// What a map has once, and its other cells therefore never.
    fn marks(&self, cell: Place) -> &[Value] {
        let mut traits = self.limits.traits(Place::of(cell.parameter));
        traits
            .find_map(|it| if let Trait::Marks(marks) = it { Some(&marks[..]) } else { None })
            .unwrap_or_default()
    }

    /// An item of a list, or a column of a row.
    fn integer(&mut self, place: Place) -> String {
        let quantity = Quantity::Value(place);
        if let Some(fixed) = self.speller.fixed(quantity) {
            return fixed;
        }
        let range = self.speller.range(quantity);
        let bounds = &self.speller.plan.bounds[&quantity];
        let named: Vec<Quantity> =
            bounds.lows.iter().chain(&bounds.highs).flat_map(|it| it.quantities()).collect();
        let (least, most) = bounds.span;

        if named.is_empty() && most - least < FEW_VALUES && place.column.is_none() {
            return self.one_of(place, (least..=most).map(number).collect());
        }
        let is_same_for_all = named.iter().all(|&it| self.speller.layout.is_shared(it));
        if !is_same_for_all || self.must_vary || place.depth < 2 || most - least < FEW_VALUES {
            return format!("{}.int({range})", self.random);
        }

        let spread = format!(
            "{}({}, {range})",
            self.call(Helper::Spread, self.evidence.shape(place)),
            self.random
        );
        let spread = self.hoist(place, "range", spread);
        format!("{}.int({spread}.clone())", self.random)
    }

    fn text(&mut self, place: Place) -> Code {
        match self.keep(place, |it| matches!(it, Trait::Clock(_) | Trait::Format(_))) {
            Some(Trait::Clock(_)) => return self.clock(place),
            Some(Trait::Format(patterns)) => return self.any_format(patterns).into(),
            _ => {}
        }

        let random = self.random.clone();
        let name = if place.depth == 0 {
            self.speller.name(Quantity::Value(place))
        } else {
            self.speller.unused("word".into())
        };
        let mut alphabet = self.alphabet(place);
        alphabet
            .retain(|letter| !self.marks(place).contains(&Value::Text(letter.to_string().into())));
        let (mut statements, length) = self.length(place);

        let value =
            if self.keep(place, |it| *it == Trait::Distinct && place.column.is_none()).is_some() {
                let letters = self.speller.unused("letters".into());
                statements.push(format!(
                    "let mut {letters}: Vec<char> = {alphabet:?}.chars().collect();"
                ));
                statements.push(format!("{random}.shuffle(&mut {letters});"));
                format!("{letters}[..{length}].iter().collect::<String>()")
            } else {
                format!("{random}.string({length}, {})", self.letters(&alphabet))
            };

        let mut code = Code { statements, value };
        if let Some(Trait::Contains(Value::Text(letter))) =
            self.keep(place, |it| matches!(it, Trait::Contains(_)) && alphabet.is_ascii())
        {
            let change = format!(
                "let at = {random}.int(0..={length} - 1);\n{name}.replace_range(at..=at, {letter:?});"
            );
            code = code.then(&name, change);
        }
        if let Some(other) = alphabet.chars().find(|&it| it != '0')
            && self.keep(place, |it| *it == Trait::NoLeadingZero).is_some()
        {
            let change = format!(
                "if {name}.starts_with('0') {{\n    {name}.replace_range(..1, {:?});\n}}",
                other.to_string()
            );
            code = code.then(&name, change);
        }
        code
    }

    /// The letters that every line about them allows.
    fn alphabet(&mut self, place: Place) -> String {
        let alphabets = self.keep_all(place, |it| matches!(it, Trait::Alphabet(_)));
        let alphabets = alphabets
            .into_iter()
            .filter_map(|it| if let Trait::Alphabet(it) = it { Some(it) } else { None });
        let alphabets: Vec<&String> = alphabets.collect();

        let mut letters = String::new();
        for letter in alphabets.iter().flat_map(|alphabet| alphabet.chars()) {
            if !letters.contains(letter) && alphabets.iter().all(|other| other.contains(letter)) {
                letters.push(letter);
            }
        }
        if letters.is_empty() { "abc".into() } else { letters }
    }

    /// Strings over one alphabet share their few letters, so that one can occur in another.
    fn letters(&mut self, alphabet: &str) -> String {
        if self.must_vary {
            return format!("{alphabet:?}");
        }
        if !self.alphabets.iter().any(|known| known == alphabet) {
            self.alphabets.push(alphabet.into());
            let helper = self.call(Helper::Letters, &Shape::I32);
            let name = self.letters_name(alphabet);
            self.hoisted.push(format!("let {name} = {helper}({}, {alphabet:?});", self.random));
        }
        format!("&{}", self.letters_name(alphabet))
    }

    fn letters_name(&self, alphabet: &str) -> String {
        match self.alphabets.iter().position(|known| known == alphabet) {
            Some(index @ 1..) => self.speller.unused(format!("alphabet_{}", index + 1)),
            _ => self.speller.unused("alphabet".into()),
        }
    }

    /// A length's expression, after the statement that draws it if each item has its own.
    pub fn length(&mut self, place: Place) -> (Vec<String>, String) {
        let quantity = Quantity::Length(place);
        let name = self.speller.name(quantity);
        match self.speller.fixed(quantity) {
            Some(fixed) if !fixed.contains(' ') => (Vec::new(), fixed),
            _ if self.speller.layout.is_shared(quantity) => (Vec::new(), name),
            Some(fixed) => (Vec::new(), enclosed(fixed)),
            None => (
                vec![format!(
                    "let {name} = {}.size({});",
                    self.random,
                    self.speller.range(quantity)
                )],
                name,
            ),
        }
    }

    fn clock(&mut self, place: Place) -> Code {
        let mut clock = Clock { parts: 2, first: 0, last: i128::MAX };
        for it in self.keep_all(place, |it| matches!(it, Trait::Clock(_))) {
            if let Trait::Clock(Clock { parts, first, last }) = *it {
                clock = Clock { parts, first: first.max(clock.first), last: last.min(clock.last) };
            }
        }

        let time = self.speller.name_for(place, "time");
        let draw = format!(
            "let {time}: u32 = {}.int({}..={});",
            self.random,
            clock.first,
            number(clock.last.max(clock.first))
        );
        let value = match clock.parts {
            2 => format!("format!(\"{{:02}}:{{:02}}\", {time} / 60, {time} % 60)"),
            _ => format!(
                "format!(\"{{:02}}:{{:02}}:{{:02}}\", {time} / 3600, {time} / 60 % 60, {time} % 60)"
            ),
        };
        Code { statements: vec![draw], value }
    }

    fn any_format(&self, patterns: &[Vec<Piece>]) -> String {
        let [others @ .., last] = patterns else { return "String::new()".into() };
        if others.is_empty() {
            return self.formatted(last);
        }
        let mut arms: Vec<String> = others
            .iter()
            .enumerate()
            .map(|(at, it)| format!("{at} => {},", self.formatted(it)))
            .collect();
        arms.push(format!("_ => {},", self.formatted(last)));
        format!("match {}.int(0..={}) {{\n{}\n}}", self.random, others.len(), indented(&arms))
    }

    fn formatted(&self, pieces: &[Piece]) -> String {
        let mut template = String::new();
        let mut fields = String::new();
        for piece in pieces {
            match piece {
                Piece::Words(only) if only.len() == 1 => {
                    template += &only[0].replace('{', "{{").replace('}', "}}")
                }
                Piece::Words(words) => {
                    template += "{}";
                    fields += &format!(", {}.pick(&{words:?})", self.random);
                }
                Piece::Number { least, most, width } => {
                    template += &if *width == 0 { "{}".into() } else { format!("{{:0{width}}}") };
                    fields += &format!(", {}.int::<i32>({least}..={most})", self.random);
                }
            }
        }
        if fields.is_empty() {
            return format!("{:?}.to_string()", template.replace("{{", "{").replace("}}", "}"));
        }
        format!("format!({template:?}{fields})")
    }
}
