//! Values as a file spells them and as reports show them.

use std::fmt::{self, Display};

use super::table::Table;
use crate::base::text::{Joined, Quoted};

/// 24 bytes, which keeps a parsed `[0,1,0,...]` within 12 times its text.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Int(Int),
    Float(f64),
    Bool(bool),
    Text(Box<str>),
    List(Vec<Value>),
    /// TOML has dates and tables, though no parameter takes one.
    Date(Box<str>),
    Table(Box<Table>),
}

/// Packed, because the alignment of `i128` would make every `Value` a third larger.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C, packed(8))]
pub struct Int(pub i128);

impl Value {
    pub fn int(number: i128) -> Self {
        Self::Int(Int(number))
    }

    pub fn as_int(&self) -> Option<i128> {
        if let &Self::Int(Int(number)) = self { Some(number) } else { None }
    }

    /// An integer serves as a float.
    pub fn as_float(&self) -> Option<f64> {
        if let &Self::Float(number) = self { Some(number) } else { Some(self.as_int()? as f64) }
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn as_list(&self) -> Option<&[Value]> {
        if let Self::List(items) = self { Some(items) } else { None }
    }
}

/// One line of TOML, which is also how the site writes a value.
impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            &Self::Int(Int(number)) => write!(f, "{number}"),
            Self::Float(number) if number.is_nan() => f.write_str("nan"),
            Self::Float(number) => write!(f, "{number:?}"),
            Self::Bool(truth) => write!(f, "{truth}"),
            Self::Text(text) => Quoted(text).fmt(f),
            Self::List(items) => write!(f, "[{}]", Joined(items)),
            Self::Date(date) => f.write_str(date),
            Self::Table(_) => f.write_str("{...}"),
        }
    }
}
