//! The `main` that is appended to a copy of the user's file, and hands it to the driver.

use super::program::Flavor;
use crate::base::text::Joined;
use crate::languages::workshop::Form;
use crate::problem::Rules;
use crate::types::shape::Shape;
use crate::types::signature::Header;
use crate::types::tokens;

/// The driver's name in a user's crate. Diagnostics that have it are about the appended `main`.
pub const DRIVER_NAME: &str = "__judge";
/// The function of a LeetCode export's check that calls it as the site would.
pub const SITE_CALL: &str = "called_by_the_site";

/// For a file that has a `main` of its own, and so becomes a library under this program.
pub const LAUNCHER: &str = "fn main() { user::__judge_main() }\n";

/// The name of the function that the program serves.
pub fn function(flavor: Flavor) -> &'static str {
    match flavor {
        Flavor::Generator => "generate",
        Flavor::Checker => "check",
        Flavor::Exported => SITE_CALL,
        _ => "solution",
    }
}

/// Whatever it calls `main`, a second one beside it might clash.
pub fn needs_launcher(source: &str) -> bool {
    tokens::code(source)
        .iter()
        .any(|token| matches!(token.text, "main" | "r#main" | "no_main" | "crate_type"))
}

/// Where the site takes a whole program, a file with a `main` is one, unless its `solution` goes
/// from the input to the output.
pub fn form(source: &str, rules: Rules) -> Form {
    let is_text = |ty: &&str| Shape::parse(ty) == Some(Shape::Text);
    let is_served = |header: Header| header.names.len() == 1 && header.types.iter().all(is_text);
    let is_whole = rules.stdio
        && tokens::function(&tokens::code(source), "main").is_some()
        && !Header::find(source, |name| name == "solution").is_some_and(is_served);
    if is_whole { Form::Whole } else { Form::Served }
}

/// Every line and column stays where it was. With an `input`, the program only runs on that.
pub fn with_main(source: &str, flavor: Flavor, form: Form, input: Option<&[u8]>) -> String {
    let callable = callable(source, function(flavor));
    let input = input.map(|bytes| format!("b\"{}\"", bytes.escape_ascii()));
    let serve = match (flavor, input) {
        (_, None) if form == Form::Whole => format!("{DRIVER_NAME}::whole::run(main)"),
        (_, Some(input)) if form == Form::Whole => {
            format!("{DRIVER_NAME}::whole::run_on(main, {input})")
        }
        (_, Some(input)) => format!("{DRIVER_NAME}::run_once({callable}, {input})"),
        (Flavor::Generator, _) => format!("judge::serve_generator({callable})"),
        (Flavor::Generators, _) => "judge::serve_one_of(MAINS)".into(),
        (Flavor::Checker, _) => format!("{DRIVER_NAME}::serve_checker({callable})"),
        _ => format!("{DRIVER_NAME}::serve_solution({callable})"),
    };

    let header = if needs_launcher(source) { "pub fn __judge_main()" } else { "fn main()" };
    // What the user's own `main` calls must not become dead code.
    let keep_alive = if has_own_main(source) { "let _ = main;" } else { "" };
    // A doc comment or an attribute left dangling is an error, and must not land on our `main`.
    let stop = if ends_with_an_item(source) { "" } else { ";" };
    format!("{source}\n{stop} {header} {{ {keep_alive} ::{serve} }} // {DRIVER_NAME}\n")
}

/// A last line that only names a variable, such as `answer`, compiles to no code. A debugger could
/// then not stop there, and would not know the variable. So that line is given a call.
pub fn with_last_line_kept(source: &str) -> String {
    let tokens = tokens::code(source);
    let from_name =
        &tokens[tokens::function_or_method(&tokens, "solution").unwrap_or(tokens.len())..];
    let opening = from_name.iter().position(|token| token.text == "{");

    match opening.and_then(|at| tokens::enclosed(&from_name[at..])) {
        Some(([.., before, last], _))
            if matches!(before.text, ";" | "}") && last.kind == tokens::Kind::Word =>
        {
            let (head, rest) = source.split_at(last.offset);
            format!("{head}::std::hint::black_box({}){}", last.text, &rest[last.text.len()..])
        }
        _ => source.into(),
    }
}

/// What stands before the arguments in a call of the function `name`, which may be a method.
pub fn callee(source: &str, name: &str) -> String {
    let tokens = tokens::code(source);
    match tokens::method(&tokens, name).filter(|_| tokens::function(&tokens, name).is_none()) {
        Some((_, owner))
            if Header::find(source, |it| it == name).is_some_and(|it| it.takes_self) =>
        {
            format!("({owner} {{}}).{name}")
        }
        Some((_, owner)) => format!("{owner}::{name}"),
        None => name.into(),
    }
}

/// The function itself, or a closure if it takes `self` or works in place. That one returns what it
/// changed.
fn callable(source: &str, name: &str) -> String {
    let callee = callee(source, name);
    let header = Header::find(source, |found| found == name);
    let Some(header) = header.filter(|it| it.takes_self || it.changed().is_some()) else {
        return callee;
    };

    let mut declared: Vec<String> = (0..header.names.len()).map(|at| format!("__{at}")).collect();
    let mut passed = declared.clone();
    let mut ending = String::new();
    if let Some(changed) = header.changed() {
        declared[changed] += ": &'static mut _";
        passed[changed].insert_str(0, "&mut *");
        ending = format!("; __{changed}");
    }
    format!("|{}| {{ {callee}({}){ending} }}", Joined(&declared), Joined(&passed))
}

/// One under an attribute does not count, since it may be compiled out.
fn has_own_main(source: &str) -> bool {
    let tokens = tokens::code(source);
    let Some(at) = tokens::function(&tokens, "main") else { return false };
    tokens[at.saturating_sub(2)..at].iter().all(|token| token.text != "]")
}

fn ends_with_an_item(source: &str) -> bool {
    let tokens = tokens::all(source);
    let last = tokens.iter().rfind(|it| it.kind != tokens::Kind::Comment || it.is_outer_doc());
    last.is_some_and(|token| matches!(token.text, "}" | ";"))
}
