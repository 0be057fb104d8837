//! Arguments and answers as JSON, which every language reads without another copy of our encoding.

use std::fmt::Write;

use crate::base::message::Message;
use crate::base::source::Source;
use crate::problem::toml;
use crate::types::codec;
use crate::types::encoded::Encoded;
use crate::types::shape::Shape;
use crate::types::value::Value;

/// Beyond this, a float no longer holds every integer.
const EXACT_FLOATS: f64 = (1_u64 << 53) as f64;

pub struct Answer {
    pub bytes: Vec<u8>,
    /// Whether a float too large to be exact stood for an integer on the way.
    pub is_rounded: bool,
}

/// With no spaces. A row of `char`s is a list here, so that the solution can change it.
pub fn write(value: Encoded, json: &mut String) {
    if !value.shape.has_items() {
        let _ = write!(json, "{value:#}");
        return;
    }
    json.push('[');
    for (index, item) in value.items().enumerate() {
        if index > 0 {
            json.push(',');
        }
        write(item, json);
    }
    json.push(']');
}

/// An adapter puts `~` first if it could not take the arguments exactly.
pub fn read(json: &[u8], shape: &Shape) -> Result<Answer, Message> {
    let json = String::from_utf8_lossy(json);
    let mut is_rounded = json.starts_with('~');
    let json = json.trim_start_matches('~');

    // JSON without objects is TOML, apart from this one character.
    let source = Source::new("", json.replace('\x7f', "\\u007f"));
    let mut value = match toml::value_at(&source, 0) {
        Ok((value, end)) if end == source.text.len() => value,
        _ => return Err(codec::not_a(shape, json)),
    };

    make_whole(&mut value, shape, &mut is_rounded);
    let bytes = codec::encode(&value, shape).map_err(|misfit| misfit.cause("result"))?;
    Ok(Answer { bytes, is_rounded })
}

/// An answer counts by its value, so `5.0` is the integer 5.
fn make_whole(value: &mut Value, shape: &Shape, is_rounded: &mut bool) {
    match (&mut *value, shape) {
        (&mut Value::Float(number), Shape::Int(_)) if number.fract() == 0.0 => {
            *is_rounded |= number.abs() >= EXACT_FLOATS;
            *value = Value::int(number as i128);
        }
        (Value::List(items), _) => {
            for (item, shape) in items.iter_mut().zip(shape.items()) {
                make_whole(item, shape, is_rounded);
            }
        }
        _ => {}
    }
}
