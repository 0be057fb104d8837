//! The method that LeetCode calls, which passes the site's types on to `solution`.

use crate::base::error::{Error, Kind, Result};
use crate::base::message::{Message, message};
use crate::base::text::Joined;
use crate::compile::entry::SITE_CALL;
use crate::tools::starter;
use crate::types::shape::Shape;
use crate::types::signature::{self, Signature, Type};

/// Tells an export from a solution.
pub const MARK: &str = "// LeetCode's entry point.";

/// The site's function.
pub struct Site {
    pub name: String,
    pub signature: Signature,
}

/// With no starter to go by: owned values, but for the `&mut Vec`s that the site's starters have.
pub fn as_the_site_has_it(solution: &Signature) -> Signature {
    let mut site = solution.clone().owned();
    for (parameter, own) in site.parameters.iter_mut().zip(&solution.parameters) {
        if own.ty.text.starts_with("&mut alloc::vec::Vec") && !own.ty.text[1..].contains('&') {
            parameter.ty.text = format!("&mut {}", own.ty.shape);
        }
    }
    site
}

impl Site {
    pub fn entry_point(&self, callee: &str, solution: &Signature) -> Result<String> {
        let call = self.call(callee, solution).ok_or_else(|| {
            let cause = message!(
                "`solution` cannot stand for the site's `{header}`, so nothing was written",
                "`solution` 함수로 사이트의 `{header}` 함수를 대신할 수 없어 아무것도 쓰지 않았습니다",
                header = starter::header(&self.name, &self.signature)
            );
            let fix = message!("give it the same parameters, `&mut` included", "`&mut`까지 매개변수를 똑같이 맞추세요");
            Error::new(cause, fix).of_kind(Kind::Rejected)
        })?;
        let header = starter::header(&self.name, &self.signature);
        Ok(format!(
            "{MARK}\nimpl Solution {{\n    pub fn {header} {{\n        {call}\n    }}\n}}\n"
        ))
    }

    /// An export with what the site puts around it, but for `main`.
    pub fn around(&self, export: &str) -> String {
        let header = starter::header(SITE_CALL, &self.signature);
        let arguments = self.signature.names().join(", ");
        format!(
            "struct Solution; {export}\nfn {header} {{ Solution::{}({arguments}) }}\n",
            self.name
        )
    }

    /// Says so if no starter of the site has these types.
    pub fn unlike_leetcodes(&self) -> Option<Message> {
        let ty = self.signature.shapes().find(|shape| !is_leetcodes(shape))?;
        Some(message!(
            "It passes the cases, but LeetCode's starters have no `{ty}`. Use the types of yours.",
            "케이스는 통과하지만 LeetCode의 시작 코드에는 `{ty}` 타입이 없습니다. 시작 코드의 타입을 쓰세요.",
            ty
        ))
    }

    fn call(&self, callee: &str, solution: &Signature) -> Option<String> {
        let site = &self.signature;
        if site.parameters.len() != solution.parameters.len() {
            return None;
        }
        let order = signature::pairing(&solution.names(), &site.names());
        let passed =
            solution.parameters.iter().zip(&order).map(|(own, &at)| {
                lent(&site.parameters[at].name, &site.parameters[at].ty, &own.ty)
            });
        let mut call = format!("{callee}({})", Joined(&passed.collect::<Option<Vec<_>>>()?));

        if site.changes.is_some() || solution.changes.is_some() {
            return (site.changes == solution.changes.map(|at| order[at])).then_some(call);
        }
        if solution.returns.text.contains('&') {
            call = map_leaves(&call, &solution.returns.shape, "to_string()");
        }
        converted(call, &solution.returns.shape, &site.returns.shape)
    }
}

fn is_leetcodes(shape: &Shape) -> bool {
    match shape {
        Shape::List(item) => is_leetcodes(item),
        Shape::Int(int) => matches!(int.name, "i32" | "i64" | "u32"),
        other => !other.has_items() && *other != Shape::F32,
    }
}

/// The site's argument, as the solution takes it.
fn lent(name: &str, site: &Type, own: &Type) -> Option<String> {
    let borrow = ["&mut ", "&"].into_iter().find(|it| own.text.starts_with(it)).unwrap_or("");
    let has_inner_borrows = own.text[borrow.len()..].contains('&');
    // The site looks at what it lent afterwards, so that must be what is changed.
    if site.text.starts_with("&mut") {
        return (borrow == "&mut " && site.shape == own.shape && !has_inner_borrows)
            .then(|| name.into());
    }

    let owned = if site.text.starts_with('&') { format!("{name}.to_owned()") } else { name.into() };
    let value = converted(owned, &site.shape, &own.shape)?;
    Some(match borrow {
        _ if has_inner_borrows => borrow.to_owned() + &map_leaves(&value, &own.shape, "as_str()"),
        "&mut " => format!("&mut {{ {value} }}"),
        _ => borrow.to_owned() + &value,
    })
}

fn converted(value: String, from: &Shape, to: &Shape) -> Option<String> {
    Some(match (from, to) {
        _ if from == to => value,
        (Shape::Int(_), Shape::Int(_)) => format!("{to}::try_from({value}).unwrap()"),
        (Shape::F32 | Shape::F64, Shape::F32 | Shape::F64) => format!("({value} as {to})"),
        (Shape::Text, Shape::List(_)) if to.is_letters() => {
            format!("{value}.chars().collect::<{to}>()")
        }
        (_, Shape::Text) if from.is_letters() => format!("{value}.into_iter().collect::<String>()"),
        (Shape::List(from) | Shape::Array(from, _), Shape::List(item)) => {
            format!(
                "{value}.into_iter().map(|item| {}).collect::<{to}>()",
                converted("item".into(), from, item)?
            )
        }
        _ => return None,
    })
}

/// An expression that rebuilds `value`, with `method` called on each string in it.
fn map_leaves(value: &str, shape: &Shape, method: &str) -> String {
    match shape {
        Shape::Text => format!("{value}.{method}"),
        Shape::List(item) => {
            format!(
                "{value}.iter().map(|item| {}).collect::<Vec<_>>()",
                map_leaves("item", item, method)
            )
        }
        Shape::Array(item, _) => {
            format!("{value}.each_ref().map(|item| {})", map_leaves("item", item, method))
        }
        Shape::Tuple(items) => {
            let fields = items
                .iter()
                .enumerate()
                .map(|(at, item)| map_leaves(&format!("tuple.{at}"), item, method) + ",");
            format!("match &{value} {{ tuple => ({}) }}", fields.collect::<String>())
        }
        _ => format!("{value}.to_owned()"),
    }
}
