//! A problem's `generate.rs`, compiled, as a source of inputs for one signature.

use super::approach::not_the_solutions;
use super::compiler::Compiler;
use super::program::{Flavor, Program};
use super::solution::Solution;
use crate::base::error::{Error, Result};
use crate::base::message::{Message, message};
use crate::problem::Rules;
use crate::problem::folder::{Folder, GENERATOR};
use crate::types::encoded::Encoded;
use crate::types::shape::Shape;
use crate::types::{codec, hash};

pub const FILL_AGAIN: Message = message!(
    "run `judge stress` with `--fill` again; if the case stands outside its marks, remove the case",
    "`judge stress`에 `--fill` 옵션을 붙여 다시 실행하세요. 그 표시 바깥에 있는 케이스라면 직접 지우세요"
);

pub struct Generator {
    pub program: Program,
    pub label: String,
    /// What it returns and what the solution takes, both as tuples.
    makes: Shape,
    wanted: Shape,
}

impl Generator {
    pub fn new(compiler: &Compiler, folder: &Folder, solution: &Solution) -> Result<Self> {
        require(folder, GENERATOR)?;
        let source = folder.code(GENERATOR)?;
        let cause = message!("the generator does not compile", "생성기가 컴파일되지 않습니다");
        let alone = || compiler.program(&source, Flavor::Generator, Rules::default());
        let program = compiler.bundled_generator(folder).map_or_else(alone, Ok);
        let program = program.map_err(not_the_solutions(cause))?;

        let wanted = solution.input.clone();
        let count = solution.signature.parameters.len();
        let Some(makes) = as_arguments(&program.types, count) else {
            let cause = message!(
                "the generator does not return the {count} arguments of `solution`",
                "생성기가 `solution`의 인자 {count}개를 반환하지 않습니다",
                count
            );
            return Err(Error::new(cause, return_this(&wanted)).at(source.label));
        };
        Ok(Self { program, label: source.label, makes, wanted })
    }

    pub fn fault(&self, failure: Message) -> Error {
        let cause = message!(
            "the generator failed: {failure}",
            "생성기가 실패했습니다: {failure}",
            failure
        );
        let fix = message!(
            "mend the generator; the solution was not judged",
            "생성기를 고치세요. 풀이는 채점하지 않았습니다"
        );
        Error::new(cause, fix).at(&self.label)
    }

    pub fn makes_too_much(&self) -> Error {
        let cause = message!(
            "the inputs of one case are over the limit of 512 MB",
            "케이스 하나의 입력이 한도인 512 MB를 넘습니다"
        );
        let fix = message!(
            "lower the case's `count`, or take each length from `size`",
            "케이스의 `count`를 줄이거나, 길이를 모두 `size`로 정하세요"
        );
        Error::new(cause, fix).at(&self.label)
    }

    /// For a case whose `input_hash` is not that of what this makes.
    pub fn has_changed() -> Error {
        let cause = message!(
            "generate.rs no longer makes the input that this case's answer belongs to",
            "generate.rs가 바뀌어 이 케이스의 답에 맞는 입력을 더는 만들지 않습니다"
        );
        Error::new(cause, FILL_AGAIN)
    }

    pub fn hash(&self, arguments: &[u8]) -> u64 {
        hash::of(Encoded::new(arguments, &self.makes))
    }

    pub fn hash_all(&self, all: &[Vec<u8>]) -> u64 {
        hash::of_many(all.iter().map(|arguments| self.hash(arguments)))
    }

    pub fn inputs(&self, all: Vec<Vec<u8>>) -> Result<Vec<Vec<u8>>> {
        all.into_iter().map(|arguments| self.input(arguments)).collect()
    }

    /// Its arguments, in the solution's types.
    pub fn input(&self, arguments: Vec<u8>) -> Result<Vec<u8>> {
        codec::convert(arguments, &self.makes, &self.wanted).map_err(|misfit| {
            let cause = misfit.cause("arguments");
            let cause = message!("the generator's {cause}", "생성기가 만든 {cause}", cause);
            Error::new(cause, return_this(&self.wanted)).at(&self.label)
        })
    }
}

/// The tuple of `count` arguments that a type stands for.
pub fn as_arguments(ty: &str, count: usize) -> Option<Shape> {
    match Shape::parse(ty)? {
        Shape::Tuple(items) if items.len() == count => Some(Shape::Tuple(items)),
        // One argument needs no tuple around it, and has the same bytes without.
        only => (count == 1).then(|| Shape::Tuple(vec![only])),
    }
}

fn return_this(shape: &Shape) -> Message {
    message!("return {shape}", "{shape} 타입을 반환하세요", shape)
}

/// Fails unless the folder has this one of the files that `--init` writes.
pub fn require(folder: &Folder, name: &str) -> Result<()> {
    if folder.has_rust(name) {
        return Ok(());
    }
    let fix = message!(
        "`judge stress {problem} --init` writes a starter",
        "`judge stress {problem} --init` 명령으로 초안을 만들 수 있습니다",
        problem = folder.argument()
    );
    Err(Error::new(message!("the file is missing", "파일이 없습니다"), fix)
        .at(folder.label(&format!("{name}.rs"))))
}
