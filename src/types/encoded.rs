//! A value in the driver's bytes, read in place: a tree of it would be up to 24 times as large.

use std::fmt::{self, Display};

use super::shape::Shape;
use super::value::Value;
use crate::base::text::write_joined;
use crate::driver::wire::{self, Decode};

#[derive(Clone, Copy)]
pub struct Encoded<'a> {
    pub bytes: &'a [u8],
    pub shape: &'a Shape,
}

impl<'a> Encoded<'a> {
    pub fn new(bytes: &'a [u8], shape: &'a Shape) -> Self {
        Self { bytes, shape }
    }

    /// Whether it is written in brackets. A row of `char`s is written as a string.
    pub fn is_list(self) -> bool {
        self.shape.has_items() && !self.shape.is_letters()
    }

    /// For a list, an array or a tuple.
    pub fn items(self) -> impl Iterator<Item = Self> {
        let mut rest = self.bytes;
        let length = length(&mut rest, self.shape);
        self.shape.items().take(length).map(move |shape| {
            let start = rest;
            skip(&mut rest, shape);
            Self::new(&start[..start.len() - rest.len()], shape)
        })
    }

    pub fn length(mut self) -> usize {
        length(&mut self.bytes, self.shape)
    }

    pub fn value(self) -> Value {
        let input = &mut &*self.bytes;
        match self.shape {
            Shape::Int(_) => Value::int(i128::decode(input)),
            // Through its shortest spelling, so that 0.1_f32 does not show as 0.10000000149.
            Shape::F32 => Value::Float(f32::decode(input).to_string().parse().unwrap_or(f64::NAN)),
            Shape::F64 => Value::Float(f64::decode(input)),
            Shape::Bool => Value::Bool(bool::decode(input)),
            Shape::Char => Value::Text(char::decode(input).to_string().into()),
            Shape::Text => Value::Text(String::decode(input).into()),
            _ if self.is_list() => {
                let mut items = Vec::with_capacity(self.length());
                items.extend(self.items().map(Self::value));
                Value::List(items)
            }
            _ => Value::Text(self.items().map(|mut it| char::decode(&mut it.bytes)).collect()),
        }
    }
}

/// As its `Value` shows. With `{:#}` it is JSON, where a float that is not finite is a string.
impl Display for Encoded<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if !self.is_list() {
            return match self.value() {
                Value::Float(number) if f.alternate() && !number.is_finite() => {
                    write!(f, "\"{number}\"")
                }
                plain => plain.fmt(f),
            };
        }
        f.write_str("[")?;
        write_joined(f, self.items())?;
        f.write_str("]")
    }
}

fn length(input: &mut &[u8], shape: &Shape) -> usize {
    shape.length().unwrap_or_else(|| wire::decode_length(input))
}

fn skip(input: &mut &[u8], shape: &Shape) {
    let size = match shape {
        Shape::Int(_) | Shape::Bool | Shape::Char => {
            1 + input.iter().take_while(|&&byte| byte >= 0x80).count()
        }
        Shape::F32 | Shape::F64 => 8,
        Shape::Text => wire::decode_length(input),
        _ => return shape.items().take(length(input, shape)).for_each(|item| skip(input, item)),
    };
    *input = input.get(size..).unwrap_or_default();
}
