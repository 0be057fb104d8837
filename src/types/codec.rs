//! Values to the driver's bytes, checked against a shape on the way.

use crate::base::error::Error;
use crate::base::text::brief;
use crate::driver::wire::Encode;
use crate::types::encoded::Encoded;
use crate::types::shape::Shape;
use crate::types::value::Value;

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
        (_, Value::List(items), ..) if shape.has_items() && has_length(items.len()) => {
            encode_length(shape, items.len(), out);
            for (index, (item, shape)) in items.iter().zip(shape.items()).enumerate() {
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

/// The same value for a program whose types differ, such as `i64` for `i32`.
pub fn convert(bytes: Vec<u8>, from: &Shape, to: &Shape) -> Result<Vec<u8>, Misfit> {
    if from == to { Ok(bytes) } else { encode(&Encoded::new(&bytes, from).value(), to) }
}
