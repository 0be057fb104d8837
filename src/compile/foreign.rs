//! Builds a solution in one of the site's other languages, beside the adapter that serves it.

use std::env;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::cache::{self, Reuse};
use super::compiler::Compiler;
use super::program::{Flavor, Origin, Program};
use super::whole;
use crate::base::error::{Kind, Result};
use crate::base::files;
use crate::base::source::Source;
use crate::languages::parsed::Parsed;
use crate::languages::workshop::{Form, Workshop};
use crate::languages::{ProgrammingLanguage, tokens};
use crate::problem::Rules;

/// An empty file that marks the build of a whole program.
const WHOLE_MARK: &str = "whole";

/// One file on its way to a program.
pub struct Unit<'a> {
    pub compiler: &'a Compiler<'a>,
    pub source: &'a Source,
    pub language: &'static ProgrammingLanguage,
    pub flavor: Flavor,
    pub rules: Rules,
}

/// Where a language's tools are installed.
struct Tools {
    builder: PathBuf,
    runner: Option<PathBuf>,
}

impl Unit<'_> {
    pub fn build(&self) -> Result<Program> {
        self.program().map_err(|error| match error.kind {
            // A compiler's errors name their own places.
            Kind::Fault if error.place.is_none() => error.at(&self.source.label),
            _ => error,
        })
    }

    fn program(&self) -> Result<Program> {
        let Self { compiler, source, language, flavor, rules } = *self;
        let tools = self.tools()?;
        let parsed = language.parse(source.body(), rules);

        // Dates stand for the versions of the judge and the builder, since asking a builder can
        // take longer than the rest of a cached run.
        let judge = env::current_exe().unwrap_or_default();
        let versions = (files::modified(&judge), files::modified(&tools.builder));
        let recipe = (language.adapter, rules, &tools.builder, &tools.runner);
        let key = cache::digest((&source.text, recipe, versions));
        let slot = compiler.cache.join(cache::digest((&source.label, flavor)));
        let make = |folder: &Path| self.make(folder, &tools, &parsed);
        let build = cache::get(&slot, &key, compiler.cancelled, make)?;

        let form = if build.folder.join(WHOLE_MARK).exists() { Form::Whole } else { Form::Served };
        let (path, arguments) = self.command(&build.folder, &tools, &parsed, form);
        Ok(Program {
            path,
            arguments,
            types: String::new(),
            warnings: String::new(),
            origin: Origin::Foreign { language, label: source.label.clone() },
            form,
            dialect: None,
            builds: vec![build],
        })
    }

    fn tools(&self) -> Result<Tools> {
        let builder = self.language.builder.find()?;
        let runner = match self.language.runner {
            Some(tool) if tool == self.language.builder => Some(builder.clone()),
            Some(tool) => Some(tool.find_beside(&builder)?),
            None => None,
        };
        Ok(Tools { builder, runner })
    }

    fn command(
        &self,
        folder: &Path,
        tools: &Tools,
        parsed: &Parsed,
        form: Form,
    ) -> (PathBuf, Vec<OsString>) {
        let path = tools.runner.clone().unwrap_or(folder.join(format!("main{EXE_SUFFIX}")));
        (path, (self.language.run)(folder, parsed, form))
    }

    fn make(&self, folder: &Path, tools: &Tools, parsed: &Parsed) -> Result<Reuse> {
        let Self { compiler, language, .. } = *self;
        (compiler.announce)(&self.source.label);

        let builder = &tools.builder;
        let version =
            language.builder.version(builder, language.builder.oldest, compiler.cancelled)?;
        if let Some(runner) = tools.runner.as_ref().filter(|runner| *runner != builder) {
            // It cannot run what a newer compiler has made.
            language.runtime().version(runner, version.major(), compiler.cancelled)?;
        }

        for (name, text) in language.adapter {
            files::write(&folder.join(name), text)?;
        }
        let workshop = Workshop {
            label: &self.source.label,
            parsed,
            rules: self.rules,
            is_traced: self.flavor == Flavor::Traced,
            folder,
            file: language.file,
            builder: language.builder,
            path: builder,
            version,
            cancelled: compiler.cancelled,
        };
        if self.rules.stdio && self.builds_whole(&workshop, tools)? {
            files::write(&folder.join(WHOLE_MARK), "")?;
        } else {
            (language.build)(&workshop, Form::Served)?;
        }
        Ok(Reuse::Allowed)
    }

    /// Where the site takes a whole program, so do we. A `solution` from the input to the output
    /// serves too, unless the file, once run, reads stdin by itself.
    fn builds_whole(&self, workshop: &Workshop, tools: &Tools) -> Result<bool> {
        let Workshop { parsed, folder, .. } = *workshop;
        if self.language.needs_main && !tokens::has(&parsed.tokens, &["main", "("]) {
            return Ok(false);
        }

        let built = (self.language.build)(workshop, Form::Whole);
        if !parsed.entries.take_one_text() {
            return built.map(|()| true);
        }
        // Its `main` may stand under an `#ifdef`. A real error comes again in the other form.
        if built.is_err() {
            return Ok(false);
        }

        let (path, arguments) = self.command(folder, tools, parsed, Form::Whole);
        let mut command = self.language.runtime().command(&path);
        whole::reads_stdin(command.args(arguments), folder, self.compiler.cancelled)
    }
}
