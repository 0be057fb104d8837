//! Why a Rust file was not built, in the judge's words where the compiler's would mislead.

use super::entry::{self, DRIVER_NAME};
use super::program::Flavor;
use super::rustc;
use crate::base::error::{Error, Kind};
use crate::base::message::{Message, ToMessage, message};
use crate::base::source::Source;
use crate::types::signature::Header;
use crate::types::{shape, tokens};

pub fn explain(source: &Source, flavor: Flavor, errors: &str) -> Error {
    if let Some(error) = written_for_leetcode(source).filter(|_| flavor == Flavor::Solution) {
        return error.of_kind(Kind::Rejected);
    }
    if rustc::has_too_much_static_data(errors) {
        return too_large().at(&source.label);
    }
    if errors.contains(DRIVER_NAME) {
        return out_of_reach(source, flavor, errors).unwrap_or_else(|| unsupported(source, flavor));
    }

    let error = Error::bare(Kind::Rejected, errors.trim_end().to_message());
    match tokens::reaching_outside(&tokens::code(source.body())) {
        Some(_) => error.with_fix(ONE_FILE),
        None => error,
    }
}

pub const ONE_FILE: Message = message!(
    "a solution is one file, as on the site: paste in what it takes from other files",
    "풀이는 사이트에서처럼 파일 하나여야 합니다. 다른 파일의 내용은 이 파일에 붙여 넣으세요"
);

/// The error for a file that compiles alone, but not with our `main`.
pub fn unsupported(source: &Source, flavor: Flavor) -> Error {
    let fix = match flavor {
        Flavor::Generator => message!(
            "write `pub fn generate(random: &mut Random) -> (A, B)`, which returns the arguments \
             of `solution` as owned values",
            "`solution`의 인자를 소유한 값으로 반환하는 \
             `pub fn generate(random: &mut Random) -> (A, B)` 함수를 쓰세요"
        ),
        Flavor::Checker => message!(
            "write `pub fn check(input: (A, B), expected: R, actual: R) -> Result<(), String>`",
            "`pub fn check(input: (A, B), expected: R, actual: R) -> Result<(), String>` 함수를 쓰세요"
        ),
        _ => shape::supported(),
    };

    let name = entry::function(flavor);
    let tokens = tokens::code(&source.text);
    let offset = tokens::function_or_method(&tokens, name).map(|at| tokens[at].offset);
    let cause = match offset {
        Some(_) => message!(
            "the signature of `{name}` is not supported",
            "`{name}` 함수의 시그니처를 지원하지 않습니다",
            name
        ),
        None => message!(
            "the file has no `fn {name}` at its top level",
            "파일 최상위에 `fn {name}` 함수가 없습니다",
            name
        ),
    };
    Error::new(cause, fix).at(source.place(offset.unwrap_or(0))).of_kind(Kind::Rejected)
}

/// The error for a function that the file has, and that our `main` cannot get at.
fn out_of_reach(source: &Source, flavor: Flavor, errors: &str) -> Option<Error> {
    const NO_SUCH_ITEM: [&str; 5] = ["[E0422]", "[E0425]", "[E0433]", "[E0599]", "[E0601]"];
    const MISSING_FIELDS: [&str; 2] = ["[E0063]", "[E0574]"];

    let name = entry::function(flavor);
    let tokens = tokens::code(&source.text);
    let place = source.place(tokens[tokens::function_or_method(&tokens, name)?].offset);
    let has_any = |codes: &[&str]| codes.iter().any(|code| errors.contains(code));
    let (cause, fix) = if has_any(&NO_SUCH_ITEM) {
        let cause = message!(
            "`{name}` is not compiled, because it is under an attribute such as `#[cfg(test)]`",
            "`{name}` 함수가 `#[cfg(test)]` 같은 속성 아래에 있어 컴파일되지 않습니다",
            name
        );
        let fix = message!(
            "remove that attribute from it and from what it calls",
            "이 함수와, 이 함수가 부르는 코드에서 그 속성을 지우세요"
        );
        (cause, fix)
    } else if has_any(&MISSING_FIELDS) {
        let cause = message!(
            "`{name}` takes `self`, and the judge can only make a struct that has no fields",
            "`{name}` 함수가 `self`를 받는데, 채점기는 필드가 없는 구조체만 만들 수 있습니다",
            name
        );
        let fix = message!(
            "remove `self`, and make the value inside the function",
            "`self`를 빼고, 함수 안에서 그 값을 만드세요"
        );
        (cause, fix)
    } else {
        return None;
    };
    Some(Error::new(cause, fix).at(place).of_kind(Kind::Rejected))
}

fn too_large() -> Error {
    let cause = message!(
        "the file's `static` data is too large to link: the most is about 2 GB",
        "파일의 `static` 데이터가 너무 커서 링크할 수 없습니다. 한도는 약 2 GB입니다"
    );
    let fix = message!(
        "use a smaller table, or a `Vec` of the size that the input needs",
        "표를 줄이거나, 입력에 필요한 크기의 `Vec`을 쓰세요"
    );
    Error::new(cause, fix).of_kind(Kind::Rejected)
}

fn written_for_leetcode(source: &Source) -> Option<Error> {
    let tokens = tokens::code(&source.text);
    let has_solution = tokens::function_or_method(&tokens, "solution").is_some();
    let block = tokens.windows(2).find(|it| it[0].text == "impl" && it[1].text == "Solution");

    let entry = Header::find(
        &source.text[block.filter(|_| !has_solution).map_or(0, |it| it[0].offset)..],
        |name| name == "solution" || !has_solution && block.is_some(),
    );
    if let Some(kind) = entry.and_then(|header| shape::kind_of_nodes(&header.types.join(" "))) {
        return Some(shape::unsupported_kind(kind).at(&source.label));
    }

    let place = source.place(block.filter(|_| !has_solution)?[0].offset);
    let cause = message!(
        "the file has `impl Solution`, but no `fn solution`",
        "파일에 `impl Solution` 블록만 있고 `fn solution` 함수가 없습니다"
    );
    let fix = message!(
        "name the method `solution`, and declare the struct if the file does not; `judge export` makes LeetCode's form again",
        "메서드 이름을 `solution`으로 바꾸고, 구조체 선언이 없다면 추가하세요. LeetCode 형식은 `judge export`가 다시 만듭니다"
    );
    Some(Error::new(cause, fix).at(place))
}
