//! Whether the rules left anything in a clause that may bind the input.
//!
//! The default is doubt. A clause passes only if its words are all accounted for, or if it plainly
//! explains, permits, or speaks of the answer.

use super::clause::{Clause, says};
use super::lexer::{COMPARISONS, Token};

/// These bind the input even in a sentence that explains.
pub const STRONG_CUES: &str = "않 없습 없다 없으 없고 아닙 아닌 경우만 보장 반드시 적어도 중복 정렬 유일 \
    형식 형태 guaranteed";
/// These bind it anywhere else.
pub const CUES: &str = "않 없 아니 아닙 아닌 경우 보장 반드시 적어도 최소 최대 이상 이하 미만 초과 보다 같 \
    동일 다릅 다르 다른 정렬 차순 중복 형식 형태 배수 짝수 홀수 소수 포함 존재 유일 하나 씩 연속 시작 \
    구분 제곱 합은 합이 총합 제외 번갈 올바 리프 번째 마지막 sum exactly least most valid except";

/// Words that add nothing to a limit, by their start.
const FILLERS: &str = "입니다 이다 이며 이고 있 주어 자연수 정수 배열 문자열 스트링 숫자 값 가집 갖 가지 \
    모두 모든 각각 항상 전부 오직 오로지 담겨 담긴 담은 들어 차원 나타 원소 단어 글자 범위 고정 임의의 \
    상태 리스트 사용 표기 총 만족 개의 각기 형입";
const SHORT_FILLERS: &str = "은 는 이 가 을 를 의 에 에는 로 으로 로만 으로만 만 만으로 와 과 인 다 수 각 단 도 \
    두 세 네 개 들은 들로만 is are a an the of only and in all integer integers string strings \
    array order will be has values value elements element number numbers each";

const EXPLAINS: &str = "의미 나타냅 나타낸 나타내며 뜻입 뜻이 뜻한 취급 간주 정의 가정 봅니다 무시 처리 \
    이동합 증가합 감소합 낮춥 높입 필요합 주의 represents denotes means";
const PERMITS: &str =
    "수있 수도있 대소문자를구분 정해져있지않 구분하지않 구분을하지않 신경쓰지 생각하지않";
const ANSWERS: &str = "return 반환 리턴";
/// How a sentence ends that says what to do, and not what is given.
const INSTRUCTIONS: &str = "하면된다 하면됩니다 주세요 정의한다 정의합니다 계산합니다 처리합니다 무시합니다 담습니다 \
    수행합니다 증가합니다 감소합니다 이동합니다 삭제합니다 추가제한사항없습니다";
const PROMISES: &str = "경우만 입력만 입력으로 보장 되도록 guaranteed";

pub fn is_about_the_answer(sentence: &[Token]) -> bool {
    let is_instruction =
        says(ending(sentence), INSTRUCTIONS) && !says(sentence, "주어집 주어지 입력");
    is_instruction || sentence.iter().any(|token| token.has_stem(ANSWERS))
}

/// The last few words, where a Korean sentence says what kind it is.
fn ending(tokens: &[Token]) -> &[Token] {
    &tokens[tokens.len().saturating_sub(3)..]
}

/// As in `return 값이 1 이상인 경우만 입력으로 주어집니다`.
pub fn promises(sentence: &[Token]) -> bool {
    says(sentence, PROMISES)
}

pub fn is_an_example(sentence: &[Token]) -> bool {
    says(&sentence[..sentence.len().min(2)], "예를들 forexample")
        || sentence.first().is_some_and(|it| it.is_among("예 ex"))
}

/// A sentence of the statement that promises something of the input.
pub fn is_a_hidden_limit(sentence: &[Token]) -> bool {
    says(
        sentence,
        "주어지지않 경우만입력 경우만주어 보장됩 보장된 중복되지않도록보장 itisguaranteed youmayassume",
    )
}

pub fn is_understood(clause: &Clause) -> bool {
    let tokens = &clause.tokens;
    let has_result = tokens.contains(&Token::Used) || !clause.facts.is_empty();
    if clause.is_doubtful || tokens.iter().any(|token| token.is(COMPARISONS)) {
        return false;
    }
    if says(ending(tokens), PERMITS) && !clause.says("만주어 수있는 수있도록") {
        return true;
    }

    let is_explanation = clause.has(EXPLAINS) || clause.allows_nouns || is_definition(clause);
    let is_pinned = clause.has("항상") && !has_result;
    if is_explanation {
        let cues = if has_result { CUES } else { STRONG_CUES };
        return !clause.has(cues) && !is_pinned;
    }

    // What comes before the topic only describes it: `마을의 개수 N은`.
    let first_used = tokens.iter().position(|token| *token == Token::Used);
    let topic =
        tokens.iter().position(|token| token.word().ends_with(['은', '는', '가']) || token.is(":"));
    let start = clause
        .topic()
        .or(first_used.min(topic))
        .or(first_used)
        .or(topic.map(|at| at + 1))
        .unwrap_or(0);
    let start = if has_result {
        start.max(topic.filter(|&at| Some(at) < first_used).map_or(0, |at| at + 1))
    } else {
        start
    };
    !clause.has(CUES) && (start..tokens.len()).all(|at| is_filler(tokens, at))
}

/// `food[i]는 i번 음식의 수입니다`, `d는 신청한 금액이 들어있는 배열이며`
fn is_definition(clause: &Clause) -> bool {
    let kinds = "배열이 배열입 배열로 문자열이 문자열입 번호입 번호이 시간입 시간이다 개수입 수입니다 좌표입 좌표이 \
                 정보입 점수입 비용입 가격입 입력받 들어온다 담고있 담겨있";
    let has_result = clause.tokens.contains(&Token::Used);
    says(ending(&clause.tokens), kinds)
        && !has_result
        && !clause.has("소수 짝수 홀수 배수 제곱 이루어 구성 순서대로만")
}

fn is_filler(tokens: &[Token], at: usize) -> bool {
    match &tokens[at] {
        Token::Used => true,
        Token::Mark(mark) => ",.:-_".contains(*mark),
        Token::Quoted(_) => false,
        // A number that no rule took is a limit unread, unless it counts dimensions.
        Token::Term(sum) => {
            sum.as_quantity().is_some()
                || tokens.get(at + 1).is_some_and(|next| next.has_stem("차원"))
        }
        token => {
            token.is_among(SHORT_FILLERS)
                || FILLERS.split_whitespace().any(|filler| token.word().starts_with(filler))
        }
    }
}
