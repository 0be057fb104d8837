//! The solution for Programmers, which takes no Rust: JavaScript with WebAssembly inside.

use std::fs;

use super::pack;
use crate::base::error::{Error, Result};
use crate::base::message::{Message, message};
use crate::base::text::Joined;
use crate::compile::program::Flavor;
use crate::compile::rustc::WASM_TARGET;
use crate::compile::{Compiler, Solution};
use crate::driver::STACK_SIZE;
use crate::report::terminal;
use crate::types::shape::Shape;
use crate::types::signature;
use crate::types::signature::Signature;

const RUNTIME: &str = include_str!("runtime.js");
/// As in `cases.toml`, the input has no line end at its end.
const STDIO: &str = r#"
const input = require("fs").readFileSync(0, "utf8").replace(/\r\n/g, "\n").replace(/\n+$/, "");
console.log(solution(input).replace(/\n$/, ""));
"#;

/// `site` has the parameters in the order in which the site passes them.
pub fn export(compiler: &Compiler, solution: &Solution, site: &Signature) -> Result<String> {
    if !compiler.rustc.has_target(WASM_TARGET) {
        let cause = message!(
            "Rust's WebAssembly target is not installed",
            "Rust의 WebAssembly 타깃이 설치되어 있지 않습니다"
        );
        return Err(Error::new(
            cause,
            Message::Verbatim(format!("rustup target add {WASM_TARGET}")),
        ));
    }
    let program = compiler.program(&solution.source, Flavor::Wasm, solution.rules)?;
    let module = fs::read(&program.path).map_err(Error::writing(&program.path))?;
    let signature = &solution.signature;
    // Line comments, with every other character that JavaScript takes for a line end escaped.
    let comment = |line| format!("// {}", terminal::one_line(line)).trim_end().to_owned() + "\n";
    let source: String = solution.source.body().lines().map(comment).collect();
    let names: Vec<&str> = site.parameters.iter().map(|parameter| parameter.key()).collect();
    let order = signature::pairing_by_all_names(&signature.names(), &site.names());
    let arguments =
        if order.is_sorted() { "args".into() } else { format!("{order:?}.map((at) => args[at])") };
    let program = if solution.rules.stdio { STDIO } else { "" };

    Ok(format!(
        "{source}\n// The Rust above, compiled to WebAssembly. It needs Node 16 or later.\n\
         function solution(/* {} */ ...args) {{\n  return rust({arguments});\n}}\n\n\
         const rust = (() => {{\n{RUNTIME}\nreturn load({}, {}, {STACK_SIZE}, \"{}\");\n}})();\n{program}",
        Joined(&names),
        descriptor(&solution.input),
        descriptor(&signature.returns.shape),
        pack::base64(&pack::deflate(&module)),
    ))
}

/// A shape as `runtime.js` reads it.
fn descriptor(shape: &Shape) -> String {
    match shape {
        Shape::Int(_) => "\"int\"".into(),
        Shape::F32 | Shape::F64 => "\"float\"".into(),
        Shape::Bool | Shape::Char | Shape::Text => format!("\"{shape}\""),
        Shape::List(item) => format!("{{ item: {} }}", descriptor(item)),
        Shape::Array(item, length) => format!("Array({length}).fill({})", descriptor(item)),
        Shape::Tuple(items) => {
            format!("[{}]", Joined(&items.iter().map(descriptor).collect::<Vec<_>>()))
        }
    }
}
