//! Gives each column its parameter and its type, and reads its cells as values of that type.

use super::examples::{Column, Examples, left_out};
use crate::base::error::{Error, Result};
use crate::base::message::{Message, message};
use crate::base::text::{Joined, brief};
use crate::tools::page::cell;
use crate::tools::starter::names;
use crate::tools::starter::prototype::Prototype;
use crate::types::codec;
use crate::types::shape::Shape;
use crate::types::signature::{Parameter, Signature, fold};
use crate::types::value::Value;

/// The signature, and each example as its arguments and then its result.
pub fn settle(
    examples: Examples,
    given: Option<Prototype>,
    remarks: &mut Vec<Message>,
) -> Result<(Signature, Vec<Vec<Value>>)> {
    let Examples { mut inputs, result } = examples;
    if let Some(given) = &given {
        inputs = in_order_of(&given.names, inputs, remarks)?;
    }
    let signature = match given {
        Some(Prototype { signature: Some(signature), .. }) => signature,
        Some(Prototype { names, is_in_place, .. }) => {
            let inferred = infer(names, &inputs, &result, remarks)?;
            let changed = inferred.parameters.iter().position(|it| it.ty == inferred.returns);
            Signature { changes: changed.filter(|_| is_in_place), ..inferred }.owned()
        }
        None => infer(names_of(&inputs), &inputs, &result, remarks)?,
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
    parameters: &[String],
    columns: Vec<Column>,
    remarks: &mut Vec<Message>,
) -> Result<Vec<Column>> {
    let headers: Vec<&str> = columns.iter().map(|column| column.name.as_str()).collect();
    let listed = brief(Joined(&headers));
    let mut free: Vec<(String, Column)> = names_of(&columns).into_iter().zip(columns).collect();

    let mut claimed = Vec::new();
    for parameter in parameters {
        let at = free.iter().position(|(name, _)| fold(name) == fold(parameter));
        claimed.push(at.map(|at| free.remove(at).1));
    }
    let unclaimed = claimed.iter().filter(|column| column.is_none()).count();
    if unclaimed > 0 && unclaimed != free.len() {
        let cause = message!(
            "the input columns ({listed}) do not match the {count} parameters",
            "입력 열({listed})이 매개변수 {count}개와 맞지 않습니다",
            listed,
            count = claimed.len()
        );
        let fix = message!(
            "give this problem's signature, or rename the columns after it",
            "이 문제의 시그니처를 주거나, 열 이름을 시그니처에 맞추세요"
        );
        return Err(Error::new(cause, fix));
    }

    let mut free = free.into_iter().map(|(_, column)| column);
    let mut ordered = Vec::new();
    for (name, column) in parameters.iter().zip(claimed) {
        if let Some(named) = column {
            ordered.push(named);
        } else if let Some(next) = free.next() {
            remarks.push(message!(
                "The column `{column}` feeds `{name}` by its position.",
                "`{column}` 열은 이름이 달라 순서에 따라 `{name}`에 넣었습니다.",
                column = brief(label(&next)),
                name
            ));
            ordered.push(next);
        }
    }
    remarks.extend(free.map(|column| left_out(&column)));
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
    let Err(misfit) = codec::encode(&value, shape) else { return Ok(value) };
    let cause = misfit.cause(&brief(label(column)));
    Err(in_example(message!(
        "example {number}: {cause}",
        "예제 {number}: {cause}",
        number = index + 1,
        cause
    )))
}

fn in_example(cause: Message) -> Error {
    let fix = message!(
        "correct the example, or give the right types with --signature",
        "예제를 고치거나 --signature 옵션으로 타입을 알려 주세요"
    );
    Error::new(cause, fix)
}

fn unreadable(column: &Column, index: usize, why: &Message) -> Error {
    in_example(message!(
        "example {number}: cannot read `{text}` under `{name}`: {why}",
        "예제 {number}: `{name}` 열의 `{text}` 칸을 읽을 수 없습니다: {why}",
        number = index + 1,
        text = brief(&column.cells[index]),
        name = brief(label(column)),
        why
    ))
}

fn names_of(columns: &[Column]) -> Vec<String> {
    const MOST_COLUMNS: usize = 64;
    let headers: Vec<&str> = columns.iter().take(MOST_COLUMNS).map(|it| it.name.as_str()).collect();
    names::to_rust(&headers)
}

fn infer(
    names: Vec<String>,
    inputs: &[Column],
    result: &Column,
    remarks: &mut Vec<Message>,
) -> Result<Signature> {
    if !(1..=8).contains(&inputs.len()) {
        let cause = message!(
            "the examples have {count} input columns, and `solution` takes one to eight",
            "예제의 입력 열은 {count}개인데 `solution` 함수는 1~8개를 받습니다",
            count = inputs.len()
        );
        let fix =
            message!("copy the whole table, and no other", "예제 표 하나만 통째로 복사하세요");
        return Err(Error::new(cause, fix));
    }

    let names = names.into_iter().chain(["result".into()]);
    let mut parameters = Vec::new();
    for (name, column) in names.zip(inputs.iter().chain([result])) {
        parameters.push(Parameter { name, ty: infer_column(column, remarks)?.into() });
    }

    name_guesses(&parameters, remarks);
    let returns = parameters.remove(inputs.len()).ty;
    Ok(Signature { parameters, returns, changes: None })
}

/// Quotes and `true` leave no doubt, but a number may belong to a wider type.
fn name_guesses(inferred: &[Parameter], remarks: &mut Vec<Message>) {
    let mut guesses: Vec<&Parameter> = inferred.iter().collect();
    guesses.retain(|it| ["i32", "i64", "f64"].iter().any(|name| it.ty.text.contains(name)));

    if !guesses.is_empty() {
        remarks.push(message!(
            "These types are guesses from the examples: {guesses}. --signature with the site's \
             Java or C++ starter settles them.",
            "타입은 예제를 보고 추측했습니다: {guesses}. --signature에 사이트의 Java나 C++ 시작 \
             코드를 주면 확정됩니다.",
            guesses = Joined(&guesses)
        ));
    }
    if guesses.iter().any(|it| it.ty.text.contains("i32")) {
        remarks.push(message!(
            "Examples often fit i32 where the problem needs i64, so check its limits.",
            "예제가 i32에 들어가도 i64가 필요한 문제가 많으니 제한사항을 확인하세요."
        ));
    }
}

fn infer_column(column: &Column, remarks: &mut Vec<Message>) -> Result<Shape> {
    let name = brief(label(column));
    if is_unquoted_text(column) {
        remarks.push(message!(
            "`{name}` has no quotes, and was read as text.",
            "`{name}`에는 따옴표가 없지만 문자열로 읽었습니다.",
            name
        ));
        return Ok(Shape::Text);
    }

    let mut values = Vec::new();
    for (index, text) in column.cells.iter().enumerate() {
        values.push(cell::parse(text).map_err(|why| unreadable(column, index, &why))?);
    }
    common_shape(&values.iter().collect::<Vec<_>>()).ok_or_else(|| {
        in_example(message!(
            "the values under `{name}` are not all of one type",
            "`{name}` 열에 타입이 다른 값이 섞여 있습니다",
            name
        ))
    })
}

/// Whether some cell is a bare word, and every other could be text too.
fn is_unquoted_text(column: &Column) -> bool {
    let mut has_word = false;
    for text in &column.cells {
        match cell::parse(text) {
            Ok(Value::Text(_)) => {}
            _ if !cell::is_bare(text) => return false,
            Err(_) if !text.is_empty() => has_word = true,
            _ => {}
        }
    }
    has_word
}

/// The narrowest of the site's types that holds all the values; `i32` where there are none.
fn common_shape(values: &[&Value]) -> Option<Shape> {
    let lists: Option<Vec<&[Value]>> = values.iter().map(|value| value.as_list()).collect();
    if let Some(lists) = lists.filter(|lists| !lists.is_empty()) {
        let items: Vec<&Value> = lists.into_iter().flatten().collect();
        return Some(Shape::List(common_shape(&items)?.into()));
    }

    let mut scalars =
        ["i32", "i64", "u64", "i128", "f64", "bool", "String"].into_iter().filter_map(Shape::named);
    scalars.find(|shape| values.iter().all(|value| codec::encode(value, shape).is_ok()))
}
