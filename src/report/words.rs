//! Every phrase of the reports, in Korean and in English. `{}` marks where the values go.

use std::fmt::{Display, Write};

use crate::base::message::Language;
use crate::grade::verdict::Verdict;

#[derive(Clone, Copy)]
pub struct Phrase(&'static str, &'static str);

impl Phrase {
    pub fn fill(self, language: Language, values: &[&dyn Display]) -> String {
        let template = if language == Language::Korean { self.0 } else { self.1 };
        let mut text = String::new();
        for (index, part) in template.split("{}").enumerate() {
            text += part;
            let _ = values.get(index).map(|value| write!(text, "{value}"));
        }
        text
    }

    pub fn of(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Accepted => Self("통과", "Passed"),
            Verdict::WrongAnswer => Self("오답", "Wrong answer"),
            Verdict::RuntimeError => Self("런타임 에러", "Runtime error"),
            Verdict::TimeLimit => Self("시간 초과", "Time limit exceeded"),
            Verdict::MemoryLimit => Self("메모리 초과", "Memory limit exceeded"),
            Verdict::OutputLimit => Self("출력 크기 초과", "Output limit exceeded"),
            Verdict::CompileError => Self("컴파일 에러", "Compile error"),
            Verdict::Invalid => Self("채점 불가", "Invalid"),
        }
    }
}

macro_rules! phrases {
    ($($name:ident: $korean:literal, $english:literal;)+) => {
        $(pub const $name: Phrase = Phrase($korean, $english);)+
    };
}

phrases! {
    // The site's own wording, double spaces and fixed particles included.
    ACCURACY_TESTS: "정확성  테스트", "Accuracy  tests";
    EFFICIENCY_TESTS: "효율성  테스트", "Efficiency  tests";
    TEST: "테스트 {}", "Test {}";
    FAILED: "실패", "Failed";
    RESULTS: "채점 결과", "Results";
    ACCURACY: "정확성: {}", "Accuracy: {}";
    EFFICIENCY: "효율성: {}", "Efficiency: {}";
    TOTAL: "합계: {} / 100.0", "Total: {} / 100.0";
    INPUT: "입력값", "Input";
    EXPECTED: "기댓값", "Expected";
    RUN_RESULT: "실행 결과", "Result";
    RUN_PASSED: "테스트를 통과하였습니다.", "The test passed.";
    RUN_DIFFERS: "실행한 결괏값 {}이 기댓값 {}과 다릅니다.", "The result {} differs from the expected {}.";
    OUTPUT: "출력", "Output";
    RUN_RESULTS: "테스트 결과 (~˘▾˘)~", "Test results (~˘▾˘)~";
    RUN_COUNT: "{}개 중 {}개 성공", "{} run, {} passed";

    // What the site hides.
    FIRST_FAILURE: "첫 번째 실패: {} ({})", "First failure: {} ({})";
    EFFICIENCY_TEST: "효율성 테스트 {}", "Efficiency test {}";
    NOTE: "메모", "Note";
    ACTUAL: "결괏값", "Returned";
    DIFFERENCE: "다른 곳", "Difference";
    CAUSE: "원인", "Cause";
    ITEM_DIFFERS: "{}: 기댓값 {}, 결괏값 {}", "{}: expected {}, returned {}";
    LENGTH_DIFFERS: "{}: 기대한 길이 {}, 실제 길이 {}", "{}: expected length {}, returned length {}";
    ITEM_MISSING: "{}이(가) 모자랍니다 (순서 무관)", "{} is missing (in any order)";
    ITEM_EXTRA: "{}이(가) 더 있습니다 (순서 무관)", "{} is extra (in any order)";
    CUT: "... (뒷부분 생략)", "... (cut)";
    LINES_CUT: "... ({}줄 생략) ...", "... ({} lines cut) ...";
    GRID_CUT: "... (왼쪽 위 {}×{}만 표시, 나머지 생략)", "... (cut to the top-left {}×{})";
    UNCHECKED: "`result`가 없어 답은 확인하지 않았습니다", "the answer was not checked: the case has no `result`";
    SOME_UNCHECKED: "(답을 확인하지 않은 테스트 {}개)", "({} with the answer not checked)";

    // Tables.
    PROBLEM: "문제", "Problem";
    APPROACH: "풀이", "Approach";
    VERDICT: "결과", "Verdict";
    CASES: "테스트", "Cases";
    SCORE: "점수", "Score";
    TIME: "시간 합계", "Total time";
    MEMORY: "최대 메모리", "Peak memory";

    // Progress and the tools.
    ERROR: "오류", "error";
    COMPILING: "컴파일 중: {}", "Compiling {}";
    RUNNING: "실행 중: {}", "Running {}";
    WATCHING: "저장하면 다시 채점합니다. Ctrl-C로 끝냅니다.", "Watching for saves. Ctrl-C quits.";
    WROTE: "작성: {}", "Wrote {}";
    KEPT: "그대로 둠: {}", "Kept {}";
    NEXT: "다음: {}을(를) 채우고 실행하세요\n  judge {}", "Next: fill in {}, then run\n  judge {}";
    IMPORTED: "예제 {}개: {}", "Examples read: {}, for {}";
    TYPES_GUESSED: "타입은 예제를 보고 추측했습니다: {}. --signature에 사이트의 Java나 C++ 시작 코드를 주면 확정됩니다.",
        "These types are guesses from the examples: {}. --signature with the site's Java or C++ starter settles them.";
    MAY_NEED_LONG: "예제가 i32에 들어가도 i64가 필요한 문제가 많으니 제한사항을 확인하세요.",
        "Examples often fit i32 where the problem needs i64, so check its limits.";
    READ_AS_TEXT: "`{}`에는 따옴표가 없지만 문자열로 읽었습니다.", "`{}` has no quotes, and was read as text.";
    READ_AS_RESULT: "마지막 열 `{}`을(를) 기댓값으로 읽었습니다.", "The last column, `{}`, was read as the result.";
    MATCHED_BY_POSITION: "`{}` 열은 이름이 달라 순서에 따라 `{}`에 넣었습니다.", "The column `{}` feeds `{}` by its position.";
    COLUMN_IGNORED: "`{}` 열은 쓰지 않았습니다.", "The column `{}` was left out.";
    STRESSING: "입력 {}개 확인 (시드 {})", "{} inputs tried (seed {})";
    SHRINKING: "반례를 줄이는 중", "Shrinking the counterexample";
    NO_COUNTEREXAMPLE: "반례 없음: 입력 {}개에서 {}.rs와 일치합니다 (시드 {})", "No counterexample: {} inputs agree with {}.rs (seed {})";
    COUNTEREXAMPLE: "반례: {} (입력 {}개째, --seed {})", "Counterexample: {} (after {} inputs, --seed {})";
    SAVED: "{}에 추가했습니다.", "Saved to {}.";
    ALREADY_SAVED: "{}에 이미 있는 입력입니다.", "This input is already at {}.";
    SAVE_HINT: "--save를 붙이면 cases.toml에 추가합니다.", "Add --save to keep it in cases.toml.";
    LEETCODE_CHECKED: "LeetCode의 `struct Solution`, `main`과 함께 컴파일되는 것을 확인했습니다.",
        "Checked: it compiles beside LeetCode's `struct Solution` and `main`.";
    NODE_CHECKED: "Node {}에서 테스트 {}개를 통과했습니다.", "Checked on Node {}: all {} cases pass.";
    NODE_MISSING: "Node가 없어 이 파일은 확인하지 않았습니다.", "This file is unchecked: Node is not installed.";
    PROGRAMMERS_CAVEAT: "프로그래머스는 Rust를 받지 않으므로 JavaScript로 붙여 넣으세요. 사이트에서는 실행해 보지 않았고, 크기 제한과 WebAssembly 허용 여부도 모릅니다. 연습 문제에만 쓰세요. 채용 시험과 대회는 생성된 코드를 금지할 수 있습니다.",
        "Programmers does not accept Rust: paste this as JavaScript. It has not been run on the site, whose size limit and stance on WebAssembly are unknown. Use it for practice problems: hiring tests and contests may forbid generated code.";
}
