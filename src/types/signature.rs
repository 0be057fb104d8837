//! A solution's parameters: their names from its source, their types from the compiler.

use std::fmt::{self, Display};

use super::shape::Shape;
use super::tokens::{self, Kind, Token};
use crate::base::order;

/// The keys of the expected answer. `return` comes last because no parameter can take it away.
pub const RESULT_KEYS: [&str; 4] = ["result", "answer", "expected", "return"];

#[derive(Clone, Debug, PartialEq)]
pub struct Signature {
    pub parameters: Vec<Parameter>,
    pub returns: Type,
    /// For a function that returns nothing: the `&mut` parameter that holds its answer.
    pub changes: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Parameter {
    /// As Rust spells it, with any `r#`.
    pub name: String,
    pub ty: Type,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Type {
    /// With its borrows, which `shape` leaves out.
    pub text: String,
    pub shape: Shape,
}

impl Type {
    pub fn parse(text: &str) -> Option<Self> {
        Some(Self { text: text.trim().into(), shape: Shape::parse(text)? })
    }
}

impl From<Shape> for Type {
    fn from(shape: Shape) -> Self {
        Self { text: shape.to_string(), shape }
    }
}

impl Parameter {
    /// Its key in `cases.toml`.
    pub fn key(&self) -> &str {
        self.name.trim_start_matches("r#")
    }
}

impl Display for Parameter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.name, self.ty.text)
    }
}

impl Signature {
    /// `types` has one for each name, then the return type.
    pub fn new<'a>(names: &[&str], types: impl Iterator<Item = &'a str>) -> Option<Self> {
        let mut types: Vec<Type> = types.map(Type::parse).collect::<Option<_>>()?;
        let returns = types.pop().filter(|_| types.len() == names.len())?;
        let parameter = |(name, ty): (&&str, Type)| Parameter { name: name.to_string(), ty };
        let parameters = names.iter().zip(types).map(parameter).collect();
        Some(Self { parameters, returns, changes: None })
    }

    /// All the arguments as one tuple, which is how they travel.
    pub fn input(&self) -> Shape {
        Shape::Tuple(self.parameters.iter().map(|parameter| parameter.ty.shape.clone()).collect())
    }

    /// What `generate` returns: the tuple of the arguments, or the only one.
    pub fn generated(&self) -> Shape {
        match &self.parameters[..] {
            [only] => only.ty.shape.clone(),
            _ => self.input(),
        }
    }

    pub fn is_stdio(&self) -> bool {
        self.shapes().eq([&Shape::Text; 2])
    }

    /// The same without its borrows.
    pub fn owned(mut self) -> Self {
        for ty in self.parameters.iter_mut().map(|it| &mut it.ty).chain([&mut self.returns]) {
            ty.text = ty.shape.to_string();
        }
        if let Some(at) = self.changes {
            self.parameters[at].ty.text.insert_str(0, "&mut ");
        }
        self
    }

    pub fn names(&self) -> Vec<&str> {
        self.parameters.iter().map(|parameter| parameter.name.as_str()).collect()
    }

    /// The keys of a written case: each parameter's, then the result's.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.parameters.iter().map(Parameter::key).chain([self.result_key()])
    }

    /// The shapes that go with `keys`.
    pub fn shapes(&self) -> impl Iterator<Item = &Shape> {
        self.parameters.iter().map(|parameter| &parameter.ty.shape).chain([&self.returns.shape])
    }

    /// The first spelling of `result` that is not a parameter's name.
    pub fn result_key(&self) -> &'static str {
        let is_free = |key: &&str| self.parameters.iter().all(|other| fold(&other.name) != *key);
        RESULT_KEYS.into_iter().find(is_free).unwrap_or("return")
    }
}

/// What is left of a name when case, underscores and `r#` are ignored.
pub fn fold(name: &str) -> String {
    name.trim_start_matches("r#").replace('_', "").to_lowercase()
}

/// For each of `names`, its partner's position among as many `others`: the one of the same name,
/// else the first that no name claims.
pub fn pairing(names: &[&str], others: &[&str]) -> Vec<usize> {
    let rules: [fn(&str, &str) -> bool; 3] =
        [|a, b| a == b, |a, b| fold(a) == fold(b), |_, _| true];
    let mut partners = vec![None; names.len()];
    for agree in rules {
        for (index, name) in names.iter().enumerate() {
            let mut free = (0..others.len()).filter(|at| !partners.contains(&Some(*at)));
            partners[index] = partners[index].or(free.find(|&at| agree(name, others[at])));
        }
    }
    partners.into_iter().flatten().collect()
}

/// The same, but by position unless every name has its partner.
pub fn pairing_by_all_names(names: &[&str], others: &[&str]) -> Vec<usize> {
    if are_same_names(names, others) { pairing(names, others) } else { (0..names.len()).collect() }
}

/// In any order.
pub fn are_same_names(names: &[&str], others: &[&str]) -> bool {
    let folded = |names: &[&str]| order::distinct(names.iter().map(|name| fold(name)));
    folded(names) == folded(others)
}

/// A function's header as its source spells it.
pub struct Header<'a> {
    pub names: Vec<&'a str>,
    /// One for each name, then the return type.
    pub types: Vec<&'a str>,
    /// Whether a `self` stands before the parameters.
    pub takes_self: bool,
}

impl<'a> Header<'a> {
    /// The outermost `fn` whose name is `wanted`, if all its parameters have plain names.
    pub fn find(source: &'a str, wanted: impl Fn(&str) -> bool) -> Option<Self> {
        let tokens = tokens::code(source);
        let start = (1..tokens.len())
            .filter(|&at| tokens[at - 1].text == "fn" && wanted(tokens[at].text))
            .min_by_key(|&at| tokens[at].depth)?;
        let open = start + tokens[start..].iter().position(|token| token.text == "(")?;
        let (list, after) = tokens::enclosed(&tokens[open..])?;

        let mut header = Self { names: Vec::new(), types: Vec::new(), takes_self: false };
        for parameter in tokens::split_list(list) {
            if parameter.iter().take_while(|it| it.text != ":").any(|it| it.text == "self") {
                header.takes_self = true;
                continue;
            }
            let colon = parameter.iter().position(|it| it.text == ":" && it.depth == list[0].depth);
            let (pattern, ty) = parameter.split_at(colon?);
            header.names.push(pattern.last().filter(|name| name.kind == Kind::Word)?.text);
            header.types.push(spelling(source, &ty[1..])?);
        }

        let depth = tokens[open].depth;
        let body =
            after.iter().position(|it| it.depth == depth && matches!(it.text, "{" | ";" | "where"));
        let arrow_and_type = &after[..body.unwrap_or(after.len())];
        header
            .types
            .push(arrow_and_type.get(2..).and_then(|ty| spelling(source, ty)).unwrap_or("()"));
        Some(header)
    }

    /// The one `&mut` parameter of a function that returns nothing.
    pub fn changed(&self) -> Option<usize> {
        let (returns, parameters) = self.types.split_last()?;
        let mut borrowed = (0..parameters.len()).filter(|&at| {
            tokens::code(parameters[at]).iter().take(3).any(|token| token.text == "mut")
        });
        borrowed.next().filter(|_| *returns == "()" && borrowed.next().is_none())
    }
}

fn spelling<'a>(source: &'a str, tokens: &[Token]) -> Option<&'a str> {
    Some(&source[tokens.first()?.offset..tokens.last()?.end()])
}
