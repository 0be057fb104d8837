//! Builds a solution in one of the site's other languages, beside the adapter that serves it.

pub mod installed;
pub mod json;
pub mod languages;

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::{fs, io, mem};

use languages::Language;

use super::cache::{self, Build, Reuse};
use super::program::{Flavor, Origin, Program};
use super::{Compiler, tool};
use crate::base::error::{Error, Kind, Result, why};
use crate::base::files;
use crate::base::message::{ToMessage, message};
use crate::base::source::Source;
use crate::problem::Rules;

const ERRORS: &str = "errors.txt";

/// One file on its way to a program.
pub struct Unit<'a> {
    pub compiler: &'a Compiler<'a>,
    pub source: &'a Source,
    pub language: &'static Language,
    pub flavor: Flavor,
    pub rules: Rules,
}

impl Unit<'_> {
    pub fn build(&self) -> Result<Program> {
        let language = self.language;
        let runner = language.runner.map(|tool| tool.find()).transpose();
        let runner = runner.map_err(|error| error.at(&self.source.label))?;
        let build = self.cached()?;

        let origin = Origin::Foreign { language, label: self.source.label.clone() };
        if let Ok(errors) = fs::read_to_string(build.folder.join(ERRORS)) {
            return Err(self.rejection(&errors, &origin));
        }

        let arguments =
            self.recipe().1.split_whitespace().map(|word| match word.strip_prefix("./") {
                Some(inside) => build.folder.join(inside).into_os_string(),
                None => OsString::from(word),
            });
        let mut arguments: Vec<OsString> = arguments.collect();
        let mut path = runner.unwrap_or(build.folder.join(format!("main{EXE_SUFFIX}")));
        let mut builds = vec![build];

        if is_whole_program(self.source, self.rules) {
            let source = Source::new("whole_program.rs", include_str!("whole_program.txt").into());
            let starter = self.compiler.program(&source, Flavor::Solution, Rules::default())?;
            arguments.insert(0, mem::replace(&mut path, starter.path).into());
            builds.extend(starter.builds);
        }
        Ok(Program {
            path,
            arguments,
            types: String::new(),
            warnings: String::new(),
            origin,
            dialect: None,
            builds,
        })
    }

    /// The builder's arguments, and the runner's.
    fn recipe(&self) -> (&'static [&'static str], &'static str) {
        let language = self.language;
        if is_whole_program(self.source, self.rules) {
            language.whole
        } else {
            (language.builds, language.run)
        }
    }

    fn cached(&self) -> Result<Build> {
        let Self { compiler, source, language, flavor, .. } = *self;
        let builder = language.builder.find().map_err(|error| error.at(&source.label))?;
        // Asking for a version can take longer than the rest of a cached run.
        let installed = fs::metadata(&builder).and_then(|file| file.modified()).ok();

        let slot = compiler.cache.join(cache::digest((&source.label, flavor)));
        let recipe = (language.adapter, self.recipe(), language.tracing);
        let key = cache::digest((&source.text, recipe, &builder, installed));
        cache::get(&slot, &key, compiler.cancelled, |folder| self.make(folder, &builder))
    }

    fn make(&self, folder: &Path, builder: &Path) -> Result<Reuse> {
        (self.compiler.announce)(&self.source.label);
        files::write(&folder.join(self.language.file), self.source.body())?;
        for (name, text) in self.language.adapter {
            files::write(&folder.join(name), text)?;
        }

        let mut rejections = Vec::new();
        for arguments in self.recipe().0 {
            match self.errors_of(folder, builder, arguments)? {
                Some(errors) => rejections.push(errors),
                None => return Ok(Reuse::Allowed),
            }
        }
        // A newer version of the language may accept it, and a launcher hides the version.
        files::write(&folder.join(ERRORS), &rejections[0])?;
        Ok(Reuse::Never)
    }

    fn errors_of(&self, folder: &Path, builder: &Path, arguments: &str) -> Result<Option<String>> {
        let mut command = Command::new(builder);
        command.current_dir(folder).env("LC_MESSAGES", "C").args(arguments.split_whitespace());
        if self.flavor == Flavor::Traced {
            command.args(self.language.tracing.unwrap_or_default().split_whitespace());
        }

        let output = match tool::run(&mut command, self.compiler.cancelled) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => Err(Error::interrupted()),
            ran => ran.map_err(|error| self.language.builder.unusable(why(&error))),
        }?;
        let said = String::from_utf8_lossy(&output.stderr);
        if output.status.success() {
            Ok(None)
        } else if has_error_in(&said, self.language.file)
            || has_error_in(&said, self.language.adapter[0].0)
        {
            Ok(Some(said.into()))
        } else {
            Err(self.language.builder.unusable(output.status.to_message().above(said.trim_end())))
        }
    }

    /// An error that lies only in the adapter means that it found nothing to call.
    fn rejection(&self, errors: &str, origin: &Origin) -> Error {
        if !has_error_in(errors, self.language.file) {
            return no_solution().at(&self.source.label);
        }
        let own = errors.lines().filter(|line| !line.starts_with("In file included from host"));
        Error::bare(
            Kind::Rejected,
            origin.relabel(&own.collect::<Vec<_>>().join("\n")).to_message(),
        )
    }
}

/// Where the site takes a program that reads stdin, so do we. A `solution` function serves too.
pub fn is_whole_program(source: &Source, rules: Rules) -> bool {
    let readers = ["input(", "stdin", "System.in", "cin", "scanf", "readFileSync"];
    let reads_stdin = readers.iter().any(|reader| source.text.contains(reader));
    rules.stdio && (reads_stdin || !source.text.contains("solution"))
}

fn has_error_in(said: &str, file: &str) -> bool {
    said.lines()
        .any(|line| line.trim_start_matches("./").starts_with(file) && line.contains("error"))
}

pub fn no_solution() -> Error {
    let cause = message!(
        "the file has no `solution` that takes the problem's arguments",
        "파일에 이 문제의 인자를 받는 `solution` 함수가 없습니다"
    );
    let fix = message!(
        "paste all that the site takes: a `solution` function, in Java inside `class Solution`",
        "사이트에 제출하는 코드를 그대로 붙여 넣으세요. `solution` 함수가 있어야 하고, Java는 `class Solution` 안에 둡니다"
    );
    Error::new(cause, fix).of_kind(Kind::Rejected)
}

/// `declared` is the parameter's type, as its own language names it.
pub fn unfit_argument(declared: &str) -> Error {
    let cause = message!(
        "an argument does not fit the type `{declared}` that this file declares",
        "이 파일이 선언한 `{declared}` 타입에 맞지 않는 인자가 있습니다",
        declared
    );
    let fix = message!(
        "give solution.rs the site's parameters, in the site's order and types",
        "solution.rs의 매개변수 순서와 타입을 사이트와 같게 맞추세요"
    );
    Error::new(cause, fix)
}
