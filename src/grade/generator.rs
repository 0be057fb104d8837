//! A problem's `generate.rs`, compiled, as a source of inputs for one signature.

use crate::base::error::{Error, Kind, Result};
use crate::compile::{Compiler, Flavor, Program, Solution};
use crate::driver::random::{Plan, Tape};
use crate::driver::wire::{Decode, Encode};
use crate::grade::parallel::Cancelled;
use crate::grade::process::{
    Failure, {self},
};
use crate::problem::Limits;
use crate::problem::workspace::{Folder, GENERATOR};
use crate::types::codec;
use crate::types::shape::Shape;

pub struct Generator {
    pub program: Program,
    label: String,
    /// What it returns and what the solution takes, both as tuples.
    makes: Shape,
    wanted: Shape,
}

impl Generator {
    pub fn new(compiler: &Compiler, folder: &Folder, solution: &Solution) -> Result<Self> {
        require(folder, GENERATOR)?;
        let source = folder.rust(GENERATOR)?;
        let program =
            compiler.program(&source, Flavor::Generator).map_err(not_the_solutions("generator"))?;
        let (wanted, count) = (solution.input.clone(), solution.signature.parameters.len());
        let makes = match Shape::parse(&program.types) {
            Some(Shape::Tuple(items)) if items.len() == count => Shape::Tuple(items),
            // One argument needs no tuple around it, and has the same bytes without.
            Some(only) if count == 1 => Shape::Tuple(vec![only]),
            _ => {
                let cause =
                    format!("the generator does not return the {count} arguments of `solution`");
                return Err(Error::new(cause, format!("return {wanted}")).at(source.label));
            }
        };
        Ok(Self { program, label: source.label, makes, wanted })
    }

    /// The input of an efficiency case.
    pub fn largest(&self, seed: u64, cancelled: Cancelled) -> Result<Vec<u8>> {
        let plan = Plan { seed, growth: u64::MAX, largest: true, ..Plan::default() };
        match process::run(&self.program, &request(&plan), Limits::default(), cancelled)?.answer {
            Ok(answer) => Ok(self.read(answer)?.1),
            Err(failure) => Err(self.fault(&failure)),
        }
    }

    /// Splits its answer into the tape and the solution's input.
    pub fn read(&self, answer: Vec<u8>) -> Result<(Tape, Vec<u8>)> {
        let mut arguments = answer.as_slice();
        let tape = Tape::decode(&mut arguments);
        let input =
            codec::convert(arguments.to_vec(), &self.makes, &self.wanted).map_err(|misfit| {
                let cause = format!("the generator's {}", misfit.in_value("arguments").cause);
                Error::new(cause, format!("return {}", self.wanted)).at(&self.label)
            })?;
        Ok((tape, input))
    }

    pub fn fault(&self, failure: &Failure) -> Error {
        let cause = format!("the generator failed: {}", failure.message);
        Error::new(cause, "mend the generator; the solution was not judged").at(&self.label)
    }
}

pub fn request(plan: &Plan) -> Vec<u8> {
    let mut bytes = Vec::new();
    plan.encode(&mut bytes);
    bytes
}

/// Fails unless the folder has this one of the files that `--init` writes.
pub fn require(folder: &Folder, name: &str) -> Result<()> {
    if folder.has_rust(name) {
        return Ok(());
    }
    let fix = format!("`judge stress {} --init` writes a starter", folder.argument());
    Err(Error::new("the file is missing", fix).at(folder.label(&format!("{name}.rs"))))
}

/// For `map_err`: a compile error in a helper file is no verdict on the solution.
pub fn not_the_solutions(role: &str) -> impl Fn(Error) -> Error {
    move |error| match error.kind {
        Kind::Rejected => Error::bare(Kind::Fault, format!("the {role} does not compile\n{error}")),
        _ => error,
    }
}
