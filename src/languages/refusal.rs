//! Why a file cannot be called, when it is not for an error that its compiler names.

use super::installed::Tool;
use crate::base::error::{Error, Kind};
use crate::base::message::message;

/// What an adapter's `NO_SOLUTION` frame holds: nothing, `package NAME`, or `version NUMBER NAME`.
pub fn of_adapter(words: &str, tool: Tool) -> Error {
    match words.splitn(3, ' ').collect::<Vec<_>>()[..] {
        ["package", name] => missing_package(name),
        ["version", version, name] => newer_feature(name, version, tool),
        _ => no_solution(),
    }
}

pub fn no_solution() -> Error {
    let cause = message!(
        "the file has no `solution` that takes the problem's arguments",
        "파일에 이 문제의 인자를 받는 `solution` 함수가 없습니다"
    );
    let fix = message!(
        "paste all that the site takes: a `solution` function, in Java inside `class Solution`, \
         or LeetCode's whole `class Solution`",
        "사이트에 제출하는 코드를 그대로 붙여 넣으세요. `solution` 함수가 있어야 하고, Java는 \
         `class Solution` 안에 둡니다. LeetCode 풀이는 `class Solution` 전체를 붙여 넣습니다"
    );
    Error::new(cause, fix).of_kind(Kind::Rejected)
}

pub fn several_entries(names: &[&str]) -> Error {
    let cause = message!(
        "several functions take the problem's arguments: {names}",
        "이 문제의 인자를 받는 함수가 여러 개입니다: {names}",
        names = names.join(", ")
    );
    let fix = message!(
        "name the one to call at the top of cases.toml, as in `leetcode = \"{name}\"`",
        "호출할 함수를 cases.toml 맨 위에 `leetcode = \"{name}\"` 형식으로 적으세요",
        name = names[0]
    );
    Error::new(cause, fix)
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

pub fn narrow_long() -> Error {
    let cause = message!(
        "`long` has 64 bits on the site but 32 with this compiler, and the file does not compile \
         with `long long` in its place",
        "`long` 타입이 사이트에서는 64비트인데 이 컴파일러에서는 32비트이고, `long long` 타입으로 \
         바꾸면 파일이 컴파일되지 않습니다"
    );
    let fix = message!(
        "change each `long` in the file to `long long` yourself, or paste another solution",
        "파일의 `long` 타입을 직접 `long long` 타입으로 고치거나, 다른 풀이를 붙여 넣으세요"
    );
    Error::new(cause, fix)
}

fn missing_package(name: &str) -> Error {
    let cause = message!(
        "the file needs the package `{name}`, which is not installed",
        "이 파일에 필요한 `{name}` 패키지가 설치되어 있지 않습니다",
        name
    );
    let fix = message!(
        "install it, or paste a solution that does without it",
        "패키지를 설치하거나, 그 패키지를 쓰지 않는 풀이를 붙여 넣으세요"
    );
    Error::new(cause, fix)
}

fn newer_feature(name: &str, version: &str, tool: Tool) -> Error {
    let cause = message!(
        "`{tool}` is too old for this file: `{name}` needs version {version}",
        "`{tool}` 버전이 이 파일을 실행하기에는 낮습니다. `{name}` 기능은 {version} 버전부터 있습니다",
        tool = tool.name(),
        name,
        version
    );
    Error::new(cause, tool.upgrade())
}
