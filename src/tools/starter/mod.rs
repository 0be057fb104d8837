//! What a solution starts from: the site's starter, read as a signature, and the Rust files that
//! are written from one.

mod c_family;
mod declaration;
pub mod names;
pub mod prototype;
pub mod todos;

use crate::base::message::{Message, message};
use crate::base::text::Joined;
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

pub fn all_names(signature: &Signature) -> String {
    let names = signature.names();
    if names.len() == 1 { names[0].into() } else { format!("({})", Joined(&names)) }
}
