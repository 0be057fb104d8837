//! The headings that divide a problem's page, in all their spellings.

#[derive(Clone, Copy, PartialEq)]
pub enum Heading {
    Statement,
    Limits,
    Examples,
    /// The heading of one example, or of its explanation.
    OneExample,
    Explanation,
    /// Anything else that ends the part before it.
    Other,
}

const STATEMENT: &str = "문제 문제설명 출력형식 유의사항 참고사항 description problem task";
const LIMITS: &str =
    "제한사항 재한사항 제한조건 제약조건 제약사항 조건 제한 입력형식 입력제한 constraints limits";
const EXAMPLES: &str =
    "입출력예 입출력예제 입출력예시 예제입출력 예시입출력 예제 예시 example examples";
const OTHER: &str = "followup theidea traps 아이디어 함정 힌트 hint hints 문제가잘안풀린다면 성능요약 채점결과 제출일자 \
    예제입력 예제출력 예제입력복사 예제출력복사 노트 출처 알고리즘분류 비슷한문제 채점및기타정보";

pub fn of(line: &str) -> Option<Heading> {
    let letters = letters(line);
    let is_among = |words: &str| words.split_whitespace().any(|word| word == letters);
    let is_short = letters.chars().count() < 16 && !line.contains(['\t', '|']);

    // The accuracy tests' limits only narrow those of the efficiency tests.
    if is_among(STATEMENT)
        || is_short && letters.starts_with("정확성") && letters.ends_with("제한사항")
    {
        Some(Heading::Statement)
    } else if is_among(LIMITS) || is_short && letters.ends_with("제한사항") {
        Some(Heading::Limits)
    } else if is_among(EXAMPLES) {
        let is_numbered = line.contains(|letter: char| letter.is_ascii_digit());
        Some(if is_numbered { Heading::OneExample } else { Heading::Examples })
    } else if is_short && letters.ends_with("설명") {
        Some(Heading::Explanation)
    } else if is_among(OTHER)
        || is_short && letters.ends_with("안내")
        || line.starts_with("※ 공지")
        || line.starts_with("> 출처")
    {
        Some(Heading::Other)
    } else {
        None
    }
}

/// A line of the page, and the part that it belongs to.
pub struct Line<'a> {
    pub under: Heading,
    pub text: &'a str,
    pub is_heading: bool,
}

pub fn outline(lines: &[String]) -> Vec<Line<'_>> {
    let mut outline = Vec::new();
    let mut under = Heading::Statement;
    for line in lines {
        // `Constraints: 1 <= n` is a heading and a line.
        let (label, rest) = line.split_once(':').unwrap_or((line, ""));
        let rest = rest.trim_start_matches('*').trim();
        let is_marked = line.starts_with("##") || line.starts_with("<details");
        let is_bullet = line.trim_start().starts_with("- ");

        let heading = match of(label).filter(|_| !is_bullet) {
            // After the limits, 조건 has further rules of the task.
            Some(Heading::Limits)
                if letters(label) == "조건"
                    && outline.iter().any(|it: &Line| it.under == Heading::Limits) =>
            {
                Some(Heading::Statement)
            }
            Some(heading @ (Heading::Limits | Heading::Other)) => Some(heading),
            Some(heading) if rest.is_empty() => Some(heading),
            _ if is_marked && under == Heading::Limits => Some(Heading::Other),
            _ => None,
        };
        under = heading.unwrap_or(under);
        outline.push(Line {
            under,
            text: if heading.is_some() { label } else { line },
            is_heading: heading.is_some(),
        });
        if heading.is_some() && !rest.is_empty() {
            outline.push(Line { under, text: rest, is_heading: false });
        }
    }
    outline
}

pub fn letters(line: &str) -> String {
    let letters = line.chars().take(60).filter(|letter| letter.is_alphabetic());
    letters.flat_map(char::to_lowercase).collect()
}
