//! The words that rules are made of, and the words that no wildcard may pass over.

/// Named parts of patterns. `pattern` has their syntax.
pub const PARTS: &[(&str, &str)] = &[
    // How a clause ends.
    ("is", "입니다|이다|이며|이고|임|인"),
    ("ending", "습니다|다|으며|고|는|은"),
    ("does", "합니다|한다|하며|하고"),
    ("has", "가집니다|갖습니다|만족합니다"),
    ("given", "[입력으로] 주어(집니다|진다|지며|지고)"),
    ("there is", "[들어|담겨|포함되어] 있{ending} | (존재|등장){does} | {given}"),
    ("never", "없{ending} | [입력으로] (주어지|들어오|존재하|들어[가]있|갖)지 않{ending}"),
    ("no case", "(경우는|입력은) {never}"),
    ("always", "{is} | [입력이] {given} | 가 아닌 {no case}"),
    (
        "made of",
        "[만] [으]로 [만] (이루어(져 있{ending}|집니다|진) | 구성(되어 있{ending}|되며|된))",
    ),
    ("means", "(을|를) (나타냅니다|나타낸다|나타내며|나타내는|의미{does})"),
    ("stands for", "은|는|이면|이라면|일 경우는"),
    ("list of them", "[이|가] (담긴|들어있는) 배열"),
    ("may be", "같을|다를|중복될|있을|나올|포함될"),
    ("please", "{does} | 하세요 | 해 주세요 | 해야 합니다"),
    // What it is about.
    ("start", "^ [(단|또한|즉|그리고) [,]]"),
    ("topic", "[들](은|는|이|가|도) | 에[는] | :"),
    ("particle", "은|는|이|가|을|를"),
    ("and", ",|와|과|및|그리고|and"),
    ("or", ",|또는|혹은|[이]나|[,]or"),
    ("things", "{thing} ({and} {thing})*"),
    ("plural", "integers|values|elements|strings"),
    ("measure", MEASURES),
    // Numbers.
    ("amount", "{term} [개|명|자|글자|자리|분|초|원|점|kg]"),
    ("terms", r"{term} (, {term})* | (min|max) (\(|\{) {term} (, {term})+ (\)|\})"),
    ("relation", "<|≤|=|≠|≥|>"),
    ("tuple", r"\( {term} (, {term})+ \)"),
    // Letters.
    ("latin", "알파벳|영어|영문[자]|영"),
    (
        "letters",
        "{latin}* (대소문자|소문자|대문자) | {latin}+ | {digits} | 공백[문자] | [문자] {value}",
    ),
    ("digits", "[0 (~|부터) 9 [까지] [의]] 숫자"),
    ("alphabet", "{letters} (({and}|{or}) {letters})*"),
    ("english", "lowercase|uppercase|english|letters|digits|spaces|{value}|{and}"),
    // Lists.
    ("at least once", "[적어도|최소] (하나|한 번|한 개) [이상]"),
    ("not repeated", "중복(되지 않{ending} | 해[서] {never} | [이] 없{ending} | 없이)"),
    ("differ", "다릅니다 | 다르(다|며|고) | 다른 (값|원소|단어|문자열|숫자|수|정수|자연수)"),
    ("if indices differ", "{noun}* i , j 에 대해 i ≠ j 이면"),
    ("each once", "모든 정수가 한 번씩 {there is}"),
    ("order", "[비](오름차순|내림차순)"),
    ("listing", r"\[ {thing} (, {thing})+ \] | 순서대로 {tuple} {means}"),
    ("form", "[의] (형태|형식|모양|구조) [의|로|으로|를 가지고]"),
    ("all connected", "모든 {noun}+ (은|는) [서로] 연결되어 있{ending}"),
];

/// What an item of an input may stand for, without that saying which items there may be.
const MEASURES: &str = "정보|번호|이름|시간|개수|횟수|수량|의 수|의 양|금액|비용|가격|예산|점수|순위|좌표|위치|\
    방향|높이|길이|무게|상태|칸|속성|적힌 숫자|명령|명령어|연산|노드|간선|구간|가중치|기준|유형|의 값";

/// Where one of these stands, a clause may bind the input, so only a rule that names it reads it.
pub const BINDING: &str = "않 없 아니 아닌 아닙 경우 보장 가정 반드시 항상 적어도 최소 최대 최솟 최댓 이상 이하 미만 \
    초과 이내 보다 부터 까지 사이의 범위 같 동일 다릅 다르 다른 정렬 차순 순서 순으로 증가 감소 중복 유일 고유 \
    하나 한번 두번 씩 연속 시작하 끝나 포함 제외 존재 또는 혹은 형식 형태 구분 자연수 양수 음수 양의정 음의정 \
    배수 약수 짝수 홀수 소수 서로소 제곱 진수 진법 합 곱 차이 평균 절댓 종류 자릿수 수열 순열 회문 팰린드롬 대칭 \
    트리 정사각 직사각 올바 유효 알파벳 소문자 대문자 날짜 sorted unique distinct odd even prime";
/// These make a promise about the input, even in a sentence about the answer.
pub const PROMISING: &str = "주어집 주어진다 주어지 경우만 보장 가정 항상 반드시 입력";

pub const CLAUSE_ENDINGS: &str = "다 며 이고 이므로 있고 하고 되고 배열로";
/// Verbs that describe a noun, and only look like a noun with 은 or 는.
pub const VERB_ENDINGS: &str =
    "있는 하는 되는 지는 가는 오는 나는 드는 루는 작은 높은 낮은 많은 적은";

/// In the statement, these mark a sentence that limits the input.
pub const LIMITING: &str = "주어지지않 만입력으로 만주어집 만주어진다 보장됩 보장된 보장합 입력되는경우는없 \
    주어지는경우는없 중복되지않습 중복없이주어 중복이없습 정렬되어있 정렬되어주어 순으로주어 항상존재합 반드시존재 \
    이상존재합 모두다릅 서로다릅 itisguaranteed youmayassume";

pub fn is_measure(word: &str) -> bool {
    MEASURES.split('|').any(|known| known == word)
}
