//! C++: how a file is read and compiled.

mod long;

use super::outline::{self, CLASS, Definition, FUNCTION, Function};
use super::parsed::Parsed;
use super::refusal;
use super::tokens::{self, Syntax};
use super::workshop::{Attempt, Form, Workshop};
use crate::base::error::{Kind, Result};
use crate::types::tokens::Token;

pub const FILE: &str = "judged.cpp";
pub const ADAPTER: &[(&str, &str)] = &[
    ("host.cpp", include_str!("host.cpp")),
    ("whole.cpp", include_str!("whole.cpp")),
    ("glue.h", include_str!("glue.h")),
    ("common.h", include_str!("common.h")),
    ("leetcode.h", include_str!("leetcode.h")),
    ("spare/bits/stdc++.h", include_str!("stdc++.h")),
];

/// What the compiler calls the lines that follow the user's own.
const OFFERS: &str = "offers.h";

/// As on the site's x86-64 Linux: `M_PI` exists, `char` is signed, and no float is fused.
/// libc++ would bring `visit` and `y1` along with `<vector>`, and solutions use those for globals.
const FLAGS: &str = "-w -idirafter spare -D_USE_MATH_DEFINES -fsigned-char -ffp-contract=off \
    -D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES";
const TRACING: &str = "-O0 -g -fsanitize=address -DJUDGE_TRACE";
/// A stack of 256 MB, and no need for the compiler's DLLs on the `PATH`.
const MINGW: &str = "-static -Wl,--stack,268435456";

/// The functions at the top level, and the methods of `Solution`.
pub fn outline<'a>(tokens: &[Token<'a>]) -> Vec<Function<'a>> {
    let code: Vec<Token> = tokens.iter().filter(|token| !token.is_directive).copied().collect();
    let public = public_offsets(&code);

    let mut functions = Vec::new();
    for Definition { mut function, head } in outline::definitions(&code) {
        let mut is_public = head.last().is_some_and(|it| public.binary_search(&it.offset).is_ok());
        // `Solution::f` is defined outside its class. If nothing calls it, it is public.
        if let [.., class, Token { text: ":", .. }, Token { text: ":", .. }] = head {
            function.classes.push(class.text);
            is_public = true;
        }
        function.is_exposed = is_public && function.classes == [CLASS] && function.name != CLASS;

        // A template has no one list of parameters to read the arguments by.
        let has_auto = function.parameters.iter().flatten().any(|it| tokens::has(it, &["auto"]));
        let is_template = has_auto || tokens::has(head, &["template"]);
        function.is_callable = (function.classes.is_empty() || function.is_exposed) && !is_template;
        functions.push(function);
    }
    functions
}

pub fn build(workshop: &Workshop, form: Form) -> Result<()> {
    let Workshop { parsed, rules, .. } = *workshop;
    let target = workshop.prepare("-dM -E -D__JUDGE_HOST -x c++ glue.h")?;
    let tuning = if workshop.is_traced { TRACING } else { "-O2" };
    let linking = if target.contains("__MINGW32__") { MINGW } else { "-pthread" };

    let mut arguments = format!("{FLAGS} {tuning} {linking} {FILE} -o main");
    if form == Form::Served {
        let has_own_new = tokens::has(&parsed.tokens, &["operator", "new"]);
        let own_new = if has_own_new { "-DJUDGE_OWN_NEW" } else { "" };
        workshop.prepare(&format!("-std=c++17 {FLAGS} {tuning} {own_new} -c host.cpp"))?;
        arguments += " host.o -include glue.h";
    } else if target.contains("__APPLE__") {
        arguments += " -Wl,-stack_size,0x10000000";
    } else if linking != MINGW {
        // Here no linker can set the size of the first thread's stack.
        workshop.prepare("-c whole.cpp")?;
        arguments += " whole.o -Wl,--wrap=main";
    }
    if !target.contains("__SIZEOF_LONG__ 4") {
        return compile(workshop, parsed, form, &arguments);
    }

    let wide = long::widened(parsed.text, &parsed.tokens);
    match compile(workshop, &Parsed::new(&wide, Syntax::Cpp, outline, rules), form, &arguments) {
        Err(error) if error.kind == Kind::Rejected && wide != parsed.text => {
            compile(workshop, parsed, form, &arguments)?;
            Err(refusal::narrow_long())
        }
        built => built,
    }
}

fn compile(workshop: &Workshop, parsed: &Parsed, form: Form, arguments: &str) -> Result<()> {
    let mut text = parsed.text.to_owned();
    if form == Form::Served {
        // The adapter renames `main`, and no other function may go without a type.
        if let Some(offset) = untyped_main(&parsed.tokens) {
            text.insert_str(offset, "int ");
        }
        text += &format!("\n\n#line 1 \"{OFFERS}\"\n{}", offers(parsed));
    }
    let attempts = dialects(parsed, form)
        .into_iter()
        .map(|dialect| Attempt { text: text.clone(), arguments: format!("{arguments} {dialect}") });
    let Some(failed) = workshop.nearest_failure(attempts)? else { return Ok(()) };
    if !failed.errors.contains(OFFERS) {
        return Err(workshop.rejection(&failed.errors));
    }

    // The file's own errors are clearer without the lines that follow it.
    workshop.build([Attempt { text: parsed.text.into(), ..failed.attempt }])?;
    if parsed.entries.functions.is_empty() {
        return Err(refusal::no_solution().at(workshop.label));
    }
    Err(workshop.fault(&failed.errors))
}

fn untyped_main(tokens: &[Token]) -> Option<usize> {
    let ends_an_item = |token: &Token| token.is_directive || matches!(token.text, ";" | "}");
    let is_main = |token: &Token| token.text == "main" && token.depth == 0 && !token.is_directive;
    let pair = tokens.windows(2).find(|pair| ends_an_item(&pair[0]) && is_main(&pair[1]))?;
    Some(pair[1].offset)
}

/// The standards and the implicit headers to try. Each takes names away, such as `count` or
/// `relation`, so a file gets the least that it compiles with.
fn dialects(parsed: &Parsed, form: Form) -> Vec<String> {
    if form == Form::Served && parsed.entries.are_leetcodes() {
        // Older compilers know C++20 and C++23 only by these names.
        let implicit = ["2a", "2b", "17"].map(|it| format!("-std=c++{it} -include leetcode.h"));
        return implicit.into_iter().chain(["-std=c++17".into()]).collect();
    }

    let mut headers = vec![""];
    if !tokens::has(&parsed.tokens, &["bits", "/", "stdc"]) {
        headers.extend(["-include common.h", "-include bits/stdc++.h"]);
    }
    headers.iter().flat_map(|it| [format!("-std=c++17 {it}"), format!("-std=c++2a {it}")]).collect()
}

/// A line for each function that the adapter may be told to call.
fn offers(parsed: &Parsed) -> String {
    let entries = &parsed.entries.functions;
    if entries.is_empty() && tokens::has(&parsed.tokens, &[FUNCTION]) {
        // It may come from a macro, or from a namespace.
        return format!("__JUDGE_OFFER(0, \"{FUNCTION}\", {FUNCTION}, &{FUNCTION})\n");
    }

    let mut lines = String::new();
    for (number, function) in entries.iter().enumerate() {
        let name = function.name;
        let (callee, address) = if function.classes.is_empty() {
            (format!("::{name}"), format!("&::{name}"))
        } else {
            (format!("{CLASS}().{name}"), format!("&{CLASS}::{name}"))
        };

        // An overloaded name has no one address.
        let pointer = match parsed.functions.iter().filter(|other| other.name == name).count() {
            1 => address,
            _ => format!("(void (*)({})) nullptr", parameter_list(parsed.text, function)),
        };
        lines +=
            &format!("__JUDGE_OFFER({number}, \"{}\", {callee}, {pointer})\n", function.path());
    }
    lines
}

/// The parameters as the file spells them, without their defaults.
fn parameter_list(text: &str, function: &Function) -> String {
    let spelling = |parameter: &Vec<Token>| {
        let declared = parameter.split(|token| token.text == "=").next()?;
        Some(&text[declared.first()?.offset..declared.last()?.end()])
    };
    function.parameters.iter().flatten().filter_map(spelling).collect::<Vec<_>>().join(", ")
}

/// The offset of each token in a class that stands in a public part of it.
fn public_offsets(code: &[Token]) -> Vec<usize> {
    let mut offsets = Vec::new();
    let mut is_public = false;
    for token in code {
        match (token.depth, token.text) {
            (0, "struct") | (1, "public") => is_public = true,
            (0, "class") | (1, "private" | "protected") => is_public = false,
            (1, _) if is_public => offsets.push(token.offset),
            _ => {}
        }
    }
    offsets
}
