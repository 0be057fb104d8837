//! A problem's `check.rs`, compiled, for problems that have several valid answers.

use super::approach::not_the_solutions;
use super::compiler::Compiler;
use super::generator::{FILL_AGAIN, as_arguments};
use super::program::{Flavor, Program};
use super::solution::Solution;
use crate::base::error::{Error, Result};
use crate::base::message::{Message, message};
use crate::driver::wire::Decode;
use crate::problem::Rules;
use crate::problem::folder::{CHECKER, Folder};
use crate::types::compare::{Detail, Difference};
use crate::types::encoded::Encoded;
use crate::types::shape::Shape;
use crate::types::{codec, tokens};

pub struct Checker {
    pub program: Program,
    /// If so, it needs a fresh process for each answer.
    pub has_changing_static: bool,
    label: String,
    /// What it takes: the arguments as a tuple, the expected answer and the actual one.
    takes: Vec<Shape>,
}

impl Checker {
    /// Nothing if the problem has none.
    pub fn find(compiler: &Compiler, folder: &Folder, solution: &Solution) -> Result<Option<Self>> {
        if !folder.has_checker() {
            return Ok(None);
        }
        let source = folder.code(CHECKER)?;
        let cause = message!("the checker does not compile", "검사기가 컴파일되지 않습니다");
        let program = compiler.program(&source, Flavor::Checker, Rules::default());
        let program = program.map_err(not_the_solutions(cause))?;

        let mut types = program.types.lines();
        let input =
            types.next().and_then(|it| as_arguments(it, solution.signature.parameters.len()));
        let takes: Option<Vec<Shape>> =
            [input].into_iter().chain(types.map(Shape::parse)).collect();
        let has_changing_static = tokens::has_changing_static(&tokens::code(source.body()));
        let checker = Self {
            program,
            has_changing_static,
            label: source.label,
            takes: takes.unwrap_or_default(),
        };
        if checker.takes.is_empty() {
            let cause = message!(
                "its first parameter is not the arguments",
                "첫 매개변수가 인자 전체가 아닙니다"
            );
            return Err(checker.unfit(cause, solution));
        }
        Ok(Some(checker))
    }

    /// `values` are the input, the expected answer and the actual one.
    pub fn request(&self, solution: &Solution, values: [Encoded; 3]) -> Result<Vec<u8>> {
        let mut request = Vec::new();
        for ((value, shape), name) in
            values.iter().zip(&self.takes).zip(["input", "expected", "actual"])
        {
            let converted = codec::convert(value.bytes.into(), value.shape, shape);
            request.extend(converted.map_err(|misfit| self.unfit(misfit.cause(name), solution))?);
        }
        Ok(request)
    }

    /// What is wrong with the answer, by the checker's reply.
    pub fn difference(&self, reply: &[u8]) -> Option<Difference> {
        let (is_right, why): (bool, String) = Decode::decode(&mut &*reply);
        Difference::here(Detail::Rejected(why)).filter(|_| !is_right)
    }

    pub fn needs_the_answer(&self) -> Error {
        let cause = message!(
            "check.rs needs more than a hash of the answer",
            "check.rs에는 답의 해시가 아니라 답이 필요합니다"
        );
        Error::new(cause, FILL_AGAIN)
    }

    /// `detail` shows the input and the answer.
    pub fn rejects_a_trusted_answer(&self, detail: Message) -> Error {
        let cause = message!(
            "the checker rejects the expected answer itself",
            "검사기가 기댓값 자체를 오답으로 판정합니다"
        );
        let fix = message!(
            "mend the checker, or the file that gave this answer",
            "검사기를 고치거나, 이 답을 낸 파일을 고치세요"
        );
        Error::new(cause.above(detail), fix).at(&self.label)
    }

    pub fn fault(&self, failure: Message) -> Error {
        let cause =
            message!("the checker failed: {failure}", "검사기가 실패했습니다: {failure}", failure);
        let fix = message!(
            "mend the checker; it rejects an answer by returning `Err`",
            "검사기를 고치세요. 오답은 `Err` 값을 반환해서 알립니다"
        );
        Error::new(cause, fix).at(&self.label)
    }

    fn unfit(&self, cause: Message, solution: &Solution) -> Error {
        let cause = message!(
            "the checker has the wrong signature: {cause}",
            "검사기의 시그니처가 맞지 않습니다: {cause}",
            cause
        );
        let input = solution.signature.generated();
        let answer = &solution.signature.returns.shape;
        let header = format!(
            "pub fn check(input: {input}, expected: {answer}, actual: {answer}) -> Result<(), String>"
        );
        Error::new(cause, message!("write `{header}`", "`{header}` 형태로 쓰세요", header))
            .at(&self.label)
    }
}
