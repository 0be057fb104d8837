//! Any solution of a problem, in any language, made callable as `solution.rs` is.

use std::time::Duration;

use super::compiler::Compiler;
use super::dialect::{self, Dialect};
use super::program::{Flavor, Origin, Program};
use super::solution::Solution;
use crate::base::error::{Error, Kind, Result};
use crate::base::message::{Message, message};
use crate::base::source::Source;
use crate::languages::{self, LANGUAGES, ProgrammingLanguage};
use crate::problem::folder::{Folder, REFERENCE, SOLUTION};
use crate::problem::{Limits, Rules};
use crate::types::signature::{Header, Signature};
use crate::types::{signature, tokens};

impl Compiler<'_> {
    /// The file `name`, which takes its arguments in the order of `solution.rs`.
    pub fn approach(&self, folder: &Folder, name: &str, rules: Rules) -> Result<Solution> {
        let source = folder.code(name)?;
        if ProgrammingLanguage::of(&source.label).is_some() {
            return self.called_as(source, &self.authority(folder, rules)?, rules);
        }
        if name == REFERENCE
            && let Ok(signature) = self.authority(folder, rules)
        {
            return self.called_as(source, &signature, rules);
        }

        let solution = self.solution(source, rules)?;
        match reordered(&solution.signature, folder).filter(|_| name != SOLUTION) {
            Some(signature) => solution.called_as(&signature),
            None => Ok(solution),
        }
    }

    /// A file of any language, which takes the arguments of `signature` and returns its type.
    pub fn called_as(
        &self,
        source: Source,
        signature: &Signature,
        rules: Rules,
    ) -> Result<Solution> {
        let source = without_a_blogs_spaces(&source);
        let Some(language) = ProgrammingLanguage::of(&source.label) else {
            return self.solution(source, rules)?.called_as(signature);
        };
        let mut program = self.program(&source, Flavor::Solution, rules)?;
        if !program.is_whole() {
            let entries = language.parse(source.body(), rules).entries;
            let entry = entries.choose(signature.parameters.len());
            program.dialect = Some(Dialect::json(signature));
            // An adapter is told what to call, and which argument holds the answer, if one does.
            program.arguments.push(entry.map_err(|error| error.at(&source.label))?.into());
            program.arguments.extend(signature.changes.map(|at| at.to_string().into()));
        }
        Ok(Solution {
            source,
            program,
            signature: signature.clone(),
            input: signature.input(),
            rules,
        })
    }

    /// A build that names the line of a crash, if this language needs one for that.
    pub fn traced(&self, solution: &Solution) -> Option<Program> {
        let plain = &solution.program;
        let traced = || self.program(&solution.source, Flavor::Traced, solution.rules).ok();
        let program = match plain.origin {
            Origin::Rust { .. } => traced()?,
            Origin::Foreign { language, .. } if language.can_trace && !plain.is_whole() => {
                Program { arguments: plain.arguments.clone(), ..traced()? }
            }
            Origin::Foreign { .. } => return None,
        };
        Some(Program { dialect: plain.dialect.clone(), ..program })
    }

    fn authority(&self, folder: &Folder, rules: Rules) -> Result<Signature> {
        let cause = message!(
            "solution.rs gives the types, and does not compile",
            "타입의 기준인 solution.rs가 컴파일되지 않습니다"
        );
        Ok(self
            .solution(folder.code(SOLUTION)?, rules)
            .map_err(not_the_solutions(cause))?
            .signature)
    }
}

impl Solution {
    pub fn called_as(mut self, signature: &Signature) -> Result<Self> {
        let count = signature.parameters.len();
        if self.signature.parameters.len() != count {
            let cause = message!(
                "it does not take {count} parameters",
                "매개변수가 {count}개가 아닙니다",
                count
            );
            return Err(dialect::differs_in_type(cause).at(&self.source.label));
        }
        if self.signature != *signature {
            self.program.dialect = Some(Dialect::rust(&self.signature, signature));
        }
        Ok(Self { signature: signature.clone(), input: signature.input(), ..self })
    }

    /// In Rust, only a `static` that can change outlives a call, and nothing outlives a whole program.
    pub fn has_changing_static(&self) -> bool {
        self.is_rust()
            && !self.program.is_whole()
            && tokens::has_changing_static(&tokens::code(self.source.body()))
    }

    /// The problem's limits are for Rust. A slower language gets more time, up to the site's limit.
    pub fn allowed(&self, limits: Limits) -> Limits {
        let Origin::Foreign { language, .. } = self.program.origin else { return limits };
        let most = limits.time.max(Limits::default().time);
        Limits { time: most.min(limits.time * language.allowance), ..limits }
    }

    /// About how long Rust would take where this took `time`.
    pub fn time_in_rust(&self, time: Duration) -> Duration {
        let Origin::Foreign { language, .. } = self.program.origin else { return time };
        time / language.slowness
    }

    /// Whether an interpreter or a virtual machine runs it, which is slow to start.
    pub fn has_a_runtime(&self) -> bool {
        matches!(self.program.origin, Origin::Foreign { language, .. } if language.runner.is_some())
    }

    pub fn is_rust(&self) -> bool {
        matches!(self.program.origin, Origin::Rust { .. })
    }
}

fn without_a_blogs_spaces(source: &Source) -> Source {
    let code = match ProgrammingLanguage::of(&source.label) {
        Some(language) => languages::tokens::code(&source.text, language.syntax),
        None => tokens::code(&source.text),
    };
    let literals = code.iter().filter(|it| it.kind == tokens::Kind::Literal);
    source.with_plain_spaces(&Vec::from_iter(literals.map(|it| it.offset..it.end())))
}

/// The same parameters in the order that `solution.rs` has them.
fn reordered(own: &Signature, folder: &Folder) -> Option<Signature> {
    let main = folder.code(SOLUTION).ok()?;
    let names = Header::find(main.body(), |name| name == "solution")?.names;
    if names.len() != own.parameters.len() {
        return None;
    }
    let order = signature::pairing_by_all_names(&names, &own.names());
    let changes = order.iter().position(|&at| Some(at) == own.changes);
    let parameters = order.into_iter().map(|at| own.parameters[at].clone()).collect();
    Some(Signature { parameters, returns: own.returns.clone(), changes })
}

/// The folder's `reference.*` files in the site's languages, as `--solution` names them.
pub fn foreign_references(folder: &Folder) -> Vec<String> {
    let names = LANGUAGES.iter().map(|language| format!("{REFERENCE}.{}", language.extension));
    names.filter(|name| folder.path.join(name).is_file()).collect()
}

/// All the folder's `reference.*` files, with Rust's first.
pub fn references(folder: &Folder) -> Vec<String> {
    let rust = folder.has_rust(REFERENCE).then(|| REFERENCE.to_owned());
    rust.into_iter().chain(foreign_references(folder)).collect()
}

/// For `map_err`: a compile error in a helper file is no verdict on the solution.
pub fn not_the_solutions(cause: Message) -> impl FnOnce(Error) -> Error {
    move |error| match error.kind {
        Kind::Rejected => error.under(cause).of_kind(Kind::Fault),
        _ => error,
    }
}
