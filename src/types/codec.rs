//! Values to the driver's bytes, checked against a shape on the way.

use std::fmt::Display;

use super::encoded::Encoded;
use super::shape::{IntType, Shape};
use super::value::{Int, Value};
use crate::base::error::Error;
use crate::base::message::{Message, ToMessage, message};
use crate::base::text::brief;
use crate::driver::wire::Encode;

/// A value that does not fit its type.
pub struct Misfit {
    /// The indices that lead to it, outermost first.
    pub path: Vec<usize>,
    error: Error,
}

impl Misfit {
    fn new(cause: Message, fix: Message) -> Self {
        Self { path: Vec::new(), error: Error::new(cause, fix) }
    }

    /// What is wrong with a value called `name`.
    pub fn cause(&self, name: &str) -> Message {
        let indices: String = self.path.iter().map(|index| format!("[{index}]")).collect();
        let place = Message::Verbatim(format!("`{name}{indices}`"));
        Message::Joined(vec![place, self.error.cause.to_message()], ": ")
    }

    /// The error for a value that a file holds under the key `name`.
    pub fn in_file(self, name: &str) -> Error {
        Error { cause: self.cause(name).into(), ..self.error }
    }
}

pub fn encode(value: &Value, shape: &Shape) -> Result<Vec<u8>, Misfit> {
    let mut bytes = Vec::new();
    encode_into(value, shape, &mut bytes).map(|()| bytes)
}

fn encode_into(value: &Value, shape: &Shape, out: &mut Vec<u8>) -> Result<(), Misfit> {
    match (shape, value) {
        (Shape::Int(int), &Value::Int(Int(number))) => {
            if !(int.min..=int.max).contains(&number) {
                let IntType { name, min, max } = int;
                let ty = message!(
                    "{name} ({min} to {max})",
                    "{name}({min}부터 {max}까지)",
                    name,
                    min,
                    max
                );
                return Err(out_of_range(value, ty));
            }
            number.encode(out);
        }
        (Shape::F32 | Shape::F64, _) => {
            let number = value.as_float().ok_or_else(|| wrong_type(value, shape))?;
            if *shape == Shape::F32 && number.is_finite() && (number as f32).is_infinite() {
                return Err(out_of_range(value, shape.to_message()));
            }
            number.encode(out);
        }
        (Shape::Bool, Value::Bool(truth)) => truth.encode(out),
        (Shape::Text, Value::Text(text)) => text.encode(out),
        (Shape::Char, Value::Text(text)) if text.chars().count() == 1 => {
            text.chars().for_each(|letter| letter.encode(out));
        }
        (_, Value::Text(text)) if shape.is_letters() && has_length(shape, text.chars().count()) => {
            encode_length(shape, text.chars().count(), out);
            text.chars().for_each(|letter| letter.encode(out));
        }
        (_, Value::List(items)) if shape.has_items() && has_length(shape, items.len()) => {
            encode_items(items, shape, out)?;
        }
        _ => return Err(wrong_type(value, shape)),
    }
    Ok(())
}

fn encode_items(items: &[Value], shape: &Shape, out: &mut Vec<u8>) -> Result<(), Misfit> {
    encode_length(shape, items.len(), out);
    for (index, (item, shape)) in items.iter().zip(shape.items()).enumerate() {
        if let Err(mut misfit) = encode_into(item, shape, out) {
            misfit.path.insert(0, index);
            return Err(misfit);
        }
    }
    Ok(())
}

fn has_length(shape: &Shape, length: usize) -> bool {
    shape.length().is_none_or(|fixed| fixed == length)
}

fn encode_length(shape: &Shape, length: usize, out: &mut Vec<u8>) {
    if shape.length().is_none() {
        length.encode(out);
    }
}

fn out_of_range(value: &Value, ty: Message) -> Misfit {
    let cause = message!(
        "{value} is out of range for {ty}",
        "{ty} 범위를 벗어난 값입니다: {value}",
        value,
        ty
    );
    let fix = message!(
        "correct the value, or widen the type in `solution`",
        "값을 고치거나 `solution`의 타입을 넓히세요"
    );
    Misfit::new(cause, fix)
}

fn wrong_type(value: &Value, shape: &Shape) -> Misfit {
    let cause = not_a(shape, value);
    let fix = message!(
        "write {spelling}, or change the type in `solution`",
        "{spelling} 형태로 쓰거나 `solution`의 타입을 바꾸세요",
        spelling = spelling(shape)
    );
    Misfit::new(cause, fix)
}

pub fn not_a(shape: &Shape, found: impl Display) -> Message {
    let found = brief(found);
    message!("expected {shape}, found {found}", "{shape} 타입이 아닙니다: {found}", shape, found)
}

fn spelling(shape: &Shape) -> Message {
    match (shape, shape.length()) {
        (Shape::Int(_), _) => message!("a whole number without quotes", "따옴표 없는 정수"),
        (Shape::F32 | Shape::F64, _) => message!("a number without quotes", "따옴표 없는 수"),
        (Shape::Bool, _) => message!("true or false", "true 또는 false"),
        (Shape::Char, _) => message!("one character in quotes", "따옴표 안의 한 글자"),
        (Shape::Text, _) => message!("text in quotes", "따옴표 안의 문자열"),
        (_, Some(length)) => {
            message!(
                "an array of exactly {length} items",
                "원소가 정확히 {length}개인 배열",
                length
            )
        }
        (_, None) => message!("an array in [ ]", "[ ]로 감싼 배열"),
    }
}

/// The same value for a program whose types differ, such as `i64` for `i32`.
pub fn convert(bytes: Vec<u8>, from: &Shape, to: &Shape) -> Result<Vec<u8>, Misfit> {
    if from == to { Ok(bytes) } else { encode(&Encoded::new(&bytes, from).value(), to) }
}
