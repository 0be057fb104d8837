//! The Rust files that a learner starts from.

use crate::base::text::Joined;
use crate::types::shape::Shape;
use crate::types::signature::Signature;

/// A file that compiles without warnings, and fails until it is filled in.
pub fn solution(doc: &str, signature: &Signature) -> String {
    let declared: Vec<String> = signature.parameters.iter().map(ToString::to_string).collect();
    let returns = &signature.returns.text;
    let mut header = format!("pub fn solution({}) -> {returns} {{", Joined(&declared));
    if header.len() > 100 {
        header = format!("pub fn solution(\n    {},\n) -> {returns} {{", declared.join(",\n    "));
    }
    format!("//! {doc}\n\n{header}\n    let _ = {};\n    todo!()\n}}\n", all_names(signature))
}

pub fn generator(signature: &Signature) -> String {
    let mut body = String::new();
    let source = unused("random".into(), signature);
    for parameter in &signature.parameters {
        let mut sizes = Vec::new();
        let mut new_size = || {
            let (stem, inner) = (parameter.key().trim_matches('_'), "inner_".repeat(sizes.len()));
            let size = unused(format!("{stem}_{inner}len"), signature);
            sizes.push(size.clone());
            size
        };
        let value = random_value(&parameter.ty.shape, &source, &mut new_size);
        body.extend(sizes.iter().map(|size| format!("    let {size} = {source}.size(1..=10);\n")));
        body += &format!("    let {} = {value};\n", parameter.name);
    }
    let returns = match &signature.parameters[..] {
        [only] => only.ty.shape.clone(),
        _ => signature.input(),
    };
    format!(
        "//! Makes the arguments of `solution`. Set the ranges to the problem's limits.\n\
         //! `Random` has size, int, pick, chance, vec, string and shuffle.\n\n\
         use judge::Random;\n\n\
         #[allow(clippy::let_and_return)]\n\
         pub fn generate({source}: &mut Random) -> {returns} {{\n{body}    {}\n}}\n",
        all_names(signature),
    )
}

fn all_names(signature: &Signature) -> String {
    let names: Vec<&str> = signature.parameters.iter().map(|it| it.name.as_str()).collect();
    if names.len() == 1 { names[0].into() } else { format!("({})", Joined(&names)) }
}

/// A name for a local variable that hides no parameter.
fn unused(mut name: String, signature: &Signature) -> String {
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
