//! The `main` that is appended to a copy of the user's file, and hands it to the driver.

use super::program::Flavor;
use crate::base::text::Joined;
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

/// Every line and column stays where it was. With an `input`, the program only runs on that.
pub fn with_main(source: &str, flavor: Flavor, input: Option<&[u8]>) -> String {
    let callable = callable(source, function(flavor));
    let serve = match (flavor, input) {
        (_, Some(input)) => {
            format!("{DRIVER_NAME}::run_once({callable}, b\"{}\")", input.escape_ascii())
        }
        (Flavor::Generator, _) => format!("judge::serve_generator({callable})"),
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
    let from_name = &tokens[tokens::function(&tokens, "solution").unwrap_or(tokens.len())..];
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

/// The function itself, or for one that works in place a closure that returns what it changed.
fn callable(source: &str, name: &str) -> String {
    let header = Header::find(source, |found| found == name);
    let Some((changed, header)) = header.and_then(|it| Some((it.changed()?, it))) else {
        return name.into();
    };

    let mut declared: Vec<String> = (0..header.names.len()).map(|at| format!("__{at}")).collect();
    let mut passed = declared.clone();
    declared[changed] += ": &'static mut _";
    passed[changed].insert_str(0, "&mut *");
    format!("|{}| {{ {name}({}); __{changed} }}", Joined(&declared), Joined(&passed))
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
