//! The Rust files that a learner starts from.

mod c_family;
pub mod names;
pub mod prototype;
pub mod todos;

use crate::base::message::{Language, Message, message};
use crate::base::text::Joined;
use crate::types::shape::Shape;
use crate::types::signature::Signature;

pub const IDEA: Message = message!(
    "The idea, then its cost in time and memory.",
    "아이디어, 그리고 시간과 메모리 복잡도."
);

/// A file that compiles without warnings, and fails until it is filled in.
pub fn solution(doc: &str, signature: &Signature) -> String {
    let mut header = format!("pub fn {} {{", header("solution", signature));
    if header.len() > 100 {
        let one_line = format!("({})", Joined(&signature.parameters));
        let declared = signature.parameters.iter().map(|parameter| format!("    {parameter},\n"));
        header = header.replacen(&one_line, &format!("(\n{})", declared.collect::<String>()), 1);
    }
    format!("//! {doc}\n\n{header}\n    let _ = {};\n    todo!()\n}}\n", all_names(signature))
}

/// `name(a: A) -> R`
pub fn header(name: &str, signature: &Signature) -> String {
    let declared = format!("{name}({})", Joined(&signature.parameters));
    match signature.changes {
        Some(_) => declared,
        None => format!("{declared} -> {}", signature.returns.text),
    }
}

/// For signatures that `draft` cannot handle. `doubts` are comments that quote the limits.
pub fn generator(signature: &Signature, doubts: Vec<String>, language: Language) -> String {
    let source = unused("random".into(), signature);
    let mut body: String = doubts.iter().map(|doubt| format!("    {doubt}\n")).collect();
    for parameter in &signature.parameters {
        let mut sizes = Vec::new();
        let value = random_value(&parameter.ty.shape, &source, &mut || {
            let stem = parameter.key().trim_matches('_');
            sizes.push(unused(format!("{stem}_{}len", "inner_".repeat(sizes.len())), signature));
            sizes[sizes.len() - 1].clone()
        });
        body.extend(sizes.iter().map(|size| format!("    let {size} = {source}.size(1..=10);\n")));
        body += &format!("    let {} = {value};\n", parameter.name);
    }

    let doc = message!(
        "TODO: every range here is a guess. Set each to the problem's limits.",
        "TODO: 여기의 범위는 모두 추측입니다. 제한사항에 맞게 고치세요."
    );
    format!(
        "//! {}\n\nuse judge::Random;\n\n#[allow(clippy::let_and_return)]\n\
         pub fn generate({source}: &mut Random) -> {} {{\n{body}    {}\n}}\n",
        doc.render(language),
        signature.generated(),
        all_names(signature),
    )
}

pub fn all_names(signature: &Signature) -> String {
    let names = signature.names();
    if names.len() == 1 { names[0].into() } else { format!("({})", Joined(&names)) }
}

/// A name for a local variable that hides no parameter.
pub fn unused(mut name: String, signature: &Signature) -> String {
    while signature.parameters.iter().any(|parameter| parameter.name == name) {
        name.push('_');
    }
    name
}

/// An expression for a value of `shape`. Its lengths are drawn once, so grids are rectangles.
fn random_value(shape: &Shape, source: &str, new_size: &mut dyn FnMut() -> String) -> String {
    match shape {
        Shape::Int(_) => format!("{source}.int(0..=100)"),
        Shape::F32 | Shape::F64 => format!("{source}.int(0..=1000) as {shape} / 10.0"),
        Shape::Bool => format!("{source}.chance(0.5)"),
        Shape::Char => format!("{source}.pick(&['0', '1'])"),
        Shape::Text => format!("{source}.string({}, \"abc\")", new_size()),
        Shape::List(item) => {
            format!("{source}.vec({}, |r| {})", new_size(), random_value(item, "r", new_size))
        }
        Shape::Array(item, _) => {
            format!("std::array::from_fn(|_| {})", random_value(item, source, new_size))
        }
        Shape::Tuple(items) => {
            let items = items.iter().map(|item| random_value(item, source, new_size) + ",");
            format!("({})", items.collect::<Vec<_>>().join(" "))
        }
    }
}
