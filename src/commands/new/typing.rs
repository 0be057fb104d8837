//! Gives each column its parameter and its type, and reads its cells as values of that type.

use super::examples::{Column, Examples};
use super::{Remark, cell, names};
use crate::base::error::{Error, Result};
use crate::base::text::{Joined, brief};
use crate::report::words::*;
use crate::types::codec;
use crate::types::shape::Shape;
use crate::types::signature::{Parameter, Signature, fold};
use crate::types::value::Value;

/// The signature, and each example as its arguments and then its result.
pub fn settle(
    examples: Examples,
    given: Option<Signature>,
    remarks: &mut Vec<Remark>,
) -> Result<(Signature, Vec<Vec<Value>>)> {
    let Examples { mut inputs, result } = examples;
    let signature = match given {
        Some(signature) => {
            inputs = in_order_of(&signature, inputs, remarks)?;
            signature
        }
        None => infer(&inputs, &result, remarks)?,
    };
    let mut rows = vec![Vec::new(); result.cells.len()];
    for (column, shape) in inputs.iter().chain([&result]).zip(signature.shapes()) {
        let has_quotes = column.cells.iter().any(|it| !it.starts_with('[') && !cell::is_bare(it));
        for (index, row) in rows.iter_mut().enumerate() {
            row.push(read(column, index, shape, has_quotes)?);
        }
    }
    Ok((signature, rows))
}

/// A column for each parameter: the one with its name, else the next that no name claims.
fn in_order_of(
    signature: &Signature,
    columns: Vec<Column>,
    remarks: &mut Vec<Remark>,
) -> Result<Vec<Column>> {
    let headers: Vec<&str> = columns.iter().map(|column| column.name.as_str()).collect();
    let listed = brief(Joined(&headers));
    let mut free: Vec<(String, Column)> =
        names::to_rust(&headers[..headers.len().min(64)]).into_iter().zip(columns).collect();
    let mut claim = |parameter: &Parameter| {
        let at = free.iter().position(|(name, _)| fold(name) == fold(&parameter.name))?;
        Some(free.remove(at).1)
    };
    let claimed: Vec<Option<Column>> = signature.parameters.iter().map(&mut claim).collect();
    let unclaimed = claimed.iter().filter(|column| column.is_none()).count();
    if unclaimed > 0 && unclaimed != free.len() {
        let cause =
            format!("the input columns ({listed}) do not match the {} parameters", claimed.len());
        return Err(Error::new(
            cause,
            "give this problem's signature, or rename the columns after it",
        ));
    }
    let mut free = free.into_iter().map(|(_, column)| column);
    let mut ordered = Vec::new();
    for (parameter, column) in signature.parameters.iter().zip(claimed) {
        let remark = |it: &Column| {
            remarks.push((MATCHED_BY_POSITION, vec![brief(label(it)), parameter.name.clone()]))
        };
        ordered.extend(column.or_else(|| free.next().inspect(remark)));
    }
    remarks.extend(free.map(|column| (COLUMN_IGNORED, vec![brief(column.name)])));
    Ok(ordered)
}

fn label(column: &Column) -> &str {
    if column.name.is_empty() { "input" } else { &column.name }
}

/// `has_quotes` tells whether any cell of the column is a quoted string.
fn read(column: &Column, index: usize, shape: &Shape, has_quotes: bool) -> Result<Value> {
    let text = &column.cells[index];
    let takes_text = matches!(shape, Shape::Text | Shape::Char) || shape.is_letters();
    let may_be_text = takes_text && !text.is_empty();
    let value = match cell::parse(text) {
        _ if may_be_text && cell::is_bare(text) => Value::Text(text.replace('\u{a0}', " ").into()),
        Ok(value) => value,
        // Such as the bracket string `[](){}`.
        Err(_) if may_be_text && !has_quotes => Value::Text(text.as_str().into()),
        Err(why) => return Err(unreadable(column, index, &why)),
    };
    let fits = codec::encode(&value, shape).map(drop);
    fits.map(|()| value).map_err(|misfit| {
        let cause =
            format!("example {}: {}", index + 1, misfit.in_value(&brief(label(column))).cause);
        Error::new(cause, "correct the example, or give the right types with --signature")
    })
}

fn unreadable(column: &Column, index: usize, why: &str) -> Error {
    let (name, text) = (brief(label(column)), brief(&column.cells[index]));
    let cause = format!("example {}: cannot read `{text}` under `{name}`: {why}", index + 1);
    Error::new(cause, "correct that cell, or give the types with --signature")
}

fn infer(inputs: &[Column], result: &Column, remarks: &mut Vec<Remark>) -> Result<Signature> {
    if !(1..=8).contains(&inputs.len()) {
        let cause = format!(
            "the examples have {} input columns, and `solution` takes one to eight",
            inputs.len()
        );
        return Err(Error::new(cause, "copy the whole table, and no other"));
    }
    let names =
        names::to_rust(&inputs.iter().map(|column| column.name.as_str()).collect::<Vec<_>>());
    let mut parameters = Vec::new();
    for (name, column) in
        names.into_iter().chain(["result".into()]).zip(inputs.iter().chain([result]))
    {
        parameters.push(Parameter { name, ty: infer_column(column, remarks)?.into() });
    }
    // Quotes and `true` leave no doubt, but a number may belong to a wider type.
    let is_guess = |parameter: &&Parameter| {
        ["i32", "i64", "f64"].iter().any(|it| parameter.ty.text.contains(it))
    };
    let guesses: Vec<&Parameter> = parameters.iter().filter(is_guess).collect();
    remarks
        .extend((!guesses.is_empty()).then(|| (TYPES_GUESSED, vec![Joined(&guesses).to_string()])));
    remarks.extend(
        guesses.iter().any(|it| it.ty.text.contains("i32")).then_some((MAY_NEED_LONG, Vec::new())),
    );
    let returns = parameters.remove(inputs.len()).ty;
    Ok(Signature { parameters, returns })
}

fn infer_column(column: &Column, remarks: &mut Vec<Remark>) -> Result<Shape> {
    let parsed: Vec<_> = column.cells.iter().map(|text| cell::parse(text)).collect();
    let is_word = |(text, value): (&String, &std::result::Result<_, _>)| {
        value.is_err() && cell::is_bare(text) && !text.is_empty()
    };
    let is_text_or_bare = |(text, value): (&String, &std::result::Result<_, _>)| {
        cell::is_bare(text) || matches!(value, Ok(Value::Text(_)))
    };
    if column.cells.iter().zip(&parsed).any(is_word)
        && column.cells.iter().zip(&parsed).all(is_text_or_bare)
    {
        remarks.push((READ_AS_TEXT, vec![brief(label(column))]));
        return Ok(Shape::Text);
    }
    let values = parsed
        .into_iter()
        .enumerate()
        .map(|(index, it)| it.map_err(|why| unreadable(column, index, &why)));
    let values: Vec<Value> = values.collect::<Result<_>>()?;
    common_shape(&values.iter().collect::<Vec<_>>()).ok_or_else(|| {
        let cause = format!("the values under `{}` are not all of one type", brief(label(column)));
        Error::new(cause, "correct the examples, or give the types with --signature")
    })
}

/// The narrowest of the site's types that holds all the values; `i32` where there are none.
fn common_shape(values: &[&Value]) -> Option<Shape> {
    if let Some(lists) =
        values.iter().map(|it| it.as_list()).collect::<Option<Vec<_>>>().filter(|it| !it.is_empty())
    {
        return Some(Shape::List(
            common_shape(&lists.into_iter().flatten().collect::<Vec<_>>())?.into(),
        ));
    }
    let mut scalars =
        ["i32", "i64", "u64", "i128", "f64", "bool", "String"].into_iter().filter_map(Shape::named);
    scalars.find(|shape| values.iter().all(|value| codec::encode(value, shape).is_ok()))
}
