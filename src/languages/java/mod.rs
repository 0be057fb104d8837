//! Java: how a file is read, compiled and started.

use std::ffi::OsString;
use std::path::Path;

use super::outline::{self, CLASS, Definition, Function};
use super::parsed::Parsed;
use super::tokens::{self, text_at};
use super::workshop::{Attempt, Form, Workshop};
use crate::base::error::Result;
use crate::types::tokens::Token;

pub const FILE: &str = "Solution.java";
pub const ADAPTER: &[(&str, &str)] = &[
    ("__judge/Host.java", include_str!("Host.java")),
    ("javafx/util/Pair.java", include_str!("Pair.java")),
];

/// `-J` passes a flag to the compiler's own JVM. Pair.java is compiled only if the file uses it.
const COMPILE: &str = "-J-XX:TieredStopAtLevel=1 -J-Duser.language=en -J-Dfile.encoding=UTF-8 \
    -J-Dstderr.encoding=UTF-8 -encoding UTF-8 -nowarn -proc:none -cp . -d .";

/// Text is read and written as on the site, whatever the system's encoding and locale. The JVM's
/// own warnings would go to stdout, and Java 8 does not know all the flags.
const RUN: &str = "-XX:+IgnoreUnrecognizedVMOptions -XX:-UsePerfData \
    -XX:-OmitStackTraceInFastThrow -Xlog:disable -XX:+DisplayVMOutputToStderr \
    -Dfile.encoding=UTF-8 -Dstdin.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 \
    -Duser.language=en -Duser.country=US -Dline.separator=\n";

/// A class with a Korean name is a file with that name, which takes a locale that can spell it.
pub const ENVIRONMENT: &[(&str, &str)] =
    if cfg!(target_os = "linux") { &[("LC_ALL", "C.UTF-8")] } else { &[] };

const LEETCODES_IMPORTS: &str = "import java.io.*; import java.math.*; import java.text.*; \
    import java.time.*; import java.util.*; import java.util.concurrent.*; \
    import java.util.concurrent.atomic.*; import java.util.function.*; import java.util.regex.*; \
    import java.util.stream.*; import javafx.util.*;";

/// The methods of every class.
pub fn outline<'a>(tokens: &[Token<'a>]) -> Vec<Function<'a>> {
    let method = |Definition { function, head }: Definition<'_, 'a>| {
        let is_in_solution = function.classes.last() == Some(&CLASS);
        let is_method = function.name != CLASS && function.name != "main";
        let is_exposed = is_in_solution && is_method && tokens::has(head, &["public"]);
        Function { is_exposed, ..function }
    };
    outline::definitions(tokens).into_iter().map(method).collect()
}

pub fn build(workshop: &Workshop, form: Form) -> Result<()> {
    let parsed = workshop.parsed;
    let host = if form == Form::Served { "__judge/Host.java" } else { "" };
    let mut texts = vec![without_public_classes(parsed)];

    if form == Form::Served && parsed.entries.are_leetcodes() {
        // On a line that is there already, so that the others keep their numbers.
        let (head, rest) = texts[0].split_at(package(&parsed.tokens).last().map_or(0, Token::end));
        texts.push(format!("{head}{LEETCODES_IMPORTS}{rest}"));
    }
    let arguments = format!("{COMPILE} {host} {FILE}");
    workshop.build(texts.into_iter().map(|text| Attempt { text, arguments: arguments.clone() }))
}

pub fn run(folder: &Path, parsed: &Parsed, form: Form) -> Vec<OsString> {
    let mut arguments: Vec<OsString> = RUN.split(' ').map(OsString::from).collect();
    arguments.extend(["-cp".into(), folder.into()]);

    let names = package(&parsed.tokens).iter().skip(1).filter(|token| token.is_name());
    let prefix: String = names.flat_map(|name| [name.text, "."]).collect();
    match form {
        // This collector keeps the memory figure small, but slows the start of a whole program.
        Form::Served => arguments
            .extend(["-XX:+UseSerialGC", "-Xms16m", "__judge.Host", &prefix].map(OsString::from)),
        Form::Whole => arguments.extend(["-Xss256m".into(), (prefix + &main_class(parsed)).into()]),
    }
    arguments
}

/// The `package` statement, with its `;`.
fn package<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    match tokens.iter().position(|token| token.text == ";") {
        Some(end) if text_at(tokens, 0) == "package" => &tokens[..=end],
        _ => &[],
    }
}

/// Only a public class has to be named as its file is, and none needs to be public.
fn without_public_classes(parsed: &Parsed) -> String {
    let mut text = parsed.text.to_owned();
    for token in parsed.tokens.iter().filter(|it| it.text == "public" && it.depth == 0) {
        text.replace_range(token.offset..token.end(), &" ".repeat(token.text.len()));
    }
    text
}

/// Of the classes with a `main`: the public one, else one that a site would run, else the first.
fn main_class(parsed: &Parsed) -> String {
    let mains = parsed.functions.iter().filter(|function| function.name == "main");
    let likeliest = mains.min_by_key(|Function { classes, .. }| {
        let name = classes.last().unwrap_or(&CLASS);
        let is_public = tokens::has(&parsed.tokens, &["public", "class", name]);
        (classes.len(), !is_public, ![CLASS, "Main"].contains(name))
    });
    // From Java 25, a `main` may stand in no class, and then gets one named as the file is.
    let classes = likeliest.map(|main| main.classes.join("$")).filter(|it| !it.is_empty());
    classes.unwrap_or(CLASS.into())
}
