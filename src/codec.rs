//! Values to the driver's bytes and back, checked against a shape on the way in.

use crate::driver::wire::{self, Decode, Encode};
use crate::error::Error;
use crate::shape::Shape;
use crate::value::{Value, brief};

/// A value that does not fit its type.
pub struct Misfit {
    /// The indices that lead to it, outermost first.
    pub path: Vec<usize>,
    cause: String,
    fix: String,
}

impl Misfit {
    /// The error for a value called `name`.
    pub fn in_value(&self, name: &str) -> Error {
        let indices: String = self.path.iter().map(|index| format!("[{index}]")).collect();
        Error::new(format!("`{name}{indices}`: {}", self.cause), &self.fix)
    }
}

pub fn encode(value: &Value, shape: &Shape) -> Result<Vec<u8>, Misfit> {
    let mut bytes = Vec::new();
    encode_into(value, shape, &mut bytes).map(|()| bytes)
}

fn encode_into(value: &Value, shape: &Shape, out: &mut Vec<u8>) -> Result<(), Misfit> {
    let misfit = |cause: String, fix: String| Err(Misfit { path: Vec::new(), cause, fix });
    let out_of_range = |range: String| {
        let fix = "correct the value, or widen the type in `solution`".into();
        misfit(format!("{value} is out of range for {shape}{range}"), fix)
    };
    let has_length = |length| shape.length().is_none_or(|fixed| fixed == length);
    match (shape, value, value.as_int(), value.as_float()) {
        (Shape::Int(int), _, Some(number), _) if !(int.min..=int.max).contains(&number) => {
            return out_of_range(format!(" ({} to {})", int.min, int.max));
        }
        (Shape::F32, _, _, Some(number)) if number.is_finite() && (number as f32).is_infinite() => {
            return out_of_range(String::new());
        }
        (Shape::Int(_), _, Some(number), _) => number.encode(out),
        (Shape::F32 | Shape::F64, _, _, Some(number)) => number.encode(out),
        (Shape::Bool, Value::Bool(truth), ..) => truth.encode(out),
        (Shape::Text, Value::Text(text), ..) => text.encode(out),
        (Shape::Char, Value::Text(text), ..) if text.chars().count() == 1 => {
            text.chars().for_each(|letter| letter.encode(out));
        }
        (_, Value::Text(text), ..) if shape.is_letters() && has_length(text.chars().count()) => {
            encode_length(shape, text.chars().count(), out);
            text.chars().for_each(|letter| letter.encode(out));
        }
        (_, Value::List(items), ..) if shape.item(0).is_some() && has_length(items.len()) => {
            encode_length(shape, items.len(), out);
            for (index, (item, shape)) in items.iter().zip(item_shapes(shape)).enumerate() {
                encode_into(item, shape, out).map_err(|inner| Misfit {
                    path: [vec![index], inner.path].concat(),
                    ..inner
                })?;
            }
        }
        _ => {
            let fix = format!("write {}, or change the type in `solution`", spelling(shape));
            return misfit(format!("expected {shape}, found {}", brief(value)), fix);
        }
    }
    Ok(())
}

fn encode_length(shape: &Shape, length: usize, out: &mut Vec<u8>) {
    if shape.length().is_none() {
        length.encode(out);
    }
}

fn item_shapes(shape: &Shape) -> impl Iterator<Item = &Shape> {
    (0..).map_while(|index| shape.item(index))
}

fn spelling(shape: &Shape) -> String {
    match (shape, shape.length()) {
        (Shape::Int(_), _) => "a whole number without quotes".into(),
        (Shape::F32 | Shape::F64, _) => "a number without quotes".into(),
        (Shape::Bool, _) => "true or false".into(),
        (Shape::Char, _) => "one character in quotes".into(),
        (Shape::Text, _) => "text in quotes".into(),
        (_, Some(length)) => format!("an array of exactly {length} items"),
        (_, None) => "an array in [ ]".into(),
    }
}

pub fn decode(mut bytes: &[u8], shape: &Shape) -> Value {
    decode_from(&mut bytes, shape)
}

fn decode_from(input: &mut &[u8], shape: &Shape) -> Value {
    match shape {
        Shape::Int(_) => Value::int(i128::decode(input)),
        // Through its shortest spelling, so that 0.1_f32 does not show as 0.10000000149.
        Shape::F32 => Value::Float(f32::decode(input).to_string().parse().unwrap_or(f64::NAN)),
        Shape::F64 => Value::Float(f64::decode(input)),
        Shape::Bool => Value::Bool(bool::decode(input)),
        Shape::Char => Value::Text(char::decode(input).to_string().into()),
        Shape::Text => Value::Text(String::decode(input).into()),
        _ => {
            let length = shape.length().unwrap_or_else(|| wire::decode_length(input));
            if shape.is_letters() {
                return Value::Text((0..length).map(|_| char::decode(input)).collect());
            }
            let mut items = Vec::with_capacity(length);
            items.extend(item_shapes(shape).take(length).map(|item| decode_from(input, item)));
            Value::List(items)
        }
    }
}

/// The same value for a program whose types differ, such as `i64` for `i32`.
pub fn convert(bytes: Vec<u8>, from: &Shape, to: &Shape) -> Result<Vec<u8>, Misfit> {
    if from == to { Ok(bytes) } else { encode(&decode(&bytes, from), to) }
}
