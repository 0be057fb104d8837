//! The words that rules are made of.

/// Named parts of patterns. `pattern` has their syntax.
pub const PARTS: &[(&str, &str)] = &[
    // How a clause ends.
    ("is", "입니다|이다|이며|이고|임|인"),
    ("ending", "습니다|다|으며|고|는|은"),
    ("given", "[입력으로] 주어(집니다|진다|지며|지고)"),
    ("never", "없{ending} | (주어지|존재하|들어있)지 않{ending}"),
    (
        "made of",
        "[만] [으]로 [만] (이루어(져 있{ending}|집니다|진) | 구성(되어 있{ending}|되며|된))",
    ),
    // What it is about.
    ("of", "[들] [의|에 [들어] 있는] [모든|각]"),
    ("topic", "[들](은|는|이|가|도) | 에[는] | :"),
    ("and", ",|와|과|및|그리고|and"),
    ("or", ",|또는|혹은|[이]나|[,]or"),
    ("things", "{thing} [({and} {thing})+]"),
    ("item", "원소|값|숫자|정수"),
    ("all of", "all [the] (integers|values|elements|strings) (in|of)"),
    // Numbers.
    ("amount", "{term} [개|자|글자]"),
    ("terms", r"{term} | {things} | (min|max) (\(|\{) {term} (, {term})+ (\)|\})"),
    // Letters.
    ("latin", "알파벳|영어|영문[자]|영"),
    (
        "letters",
        "[{latin}+] (대소문자|소문자|대문자) | {latin}+ | 숫자 | 공백[문자] | [문자] {value}",
    ),
    ("alphabet", "{letters} [(({and}|{or}) {letters})+]"),
    ("english", "lowercase|uppercase|english|letters|digits|spaces|{value}|{and}"),
];

/// In the statement, these mark a sentence that limits the input.
pub const LIMITING: &str = "주어지지않 만입력으로 만주어집 만주어진다 보장됩 보장된 보장합 입력되는경우는없 \
    주어지는경우는없 중복되지않습 중복없이주어 중복이없습 정렬되어있 정렬되어주어 순으로주어 항상존재합 반드시존재 \
    이상존재합 모두다릅 서로다릅 itisguaranteed youmayassume";
