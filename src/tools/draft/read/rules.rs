//! Every rule: a name, a pattern, and what a match means.
//!
//! To read a new kind of limit, add a row here, and its lines to `judge/tests/fixtures/limits.txt`.
//! `pattern` has the syntax, and `vocabulary` the parts in braces.

use Meaning::*;

use super::facts::{self, Facts};
use super::pattern::Pattern;
use super::phrase::Phrase;
use crate::tools::draft::model::{Graph, Quantity, Trait};

#[derive(Clone, Copy)]
pub enum Meaning {
    /// It names what the next phrases are about.
    Subject,
    /// The next phrases are about the subject's length.
    ItsLength,
    /// Its term bounds the subject, in this relation.
    Bound(char),
    /// Facts about each quantity of the subject.
    About(fn(&Phrase, Quantity) -> Facts),
    /// Facts that need no subject.
    States(fn(&Phrase) -> Facts),
    /// Grammar, or what the types say already.
    Filler,
    /// It explains or permits something, and so binds nothing.
    Nothing,
}

pub struct Rule {
    pub pattern: Pattern,
    pub meaning: Meaning,
}

pub fn all() -> Vec<Rule> {
    let rule = |&(_, pattern, meaning)| Rule { pattern: Pattern::new(pattern), meaning };
    RULES.iter().map(rule).collect()
}

pub const RULES: &[(&str, &str, Meaning)] = &[
    // What a clause is about.
    ("named subject", "{start} {noun}* {things} [[= {thing}] {topic}]", Subject),
    ("english subject", "^ [all [the] {plural} (in|of)] {things} (is|are)", Subject),
    ("noun subject", "{start} [주어지는] {prose}* {noun} (은|는|:)", Subject),
    ("its length", "[배열의|문자열의] (길이|크기) [가|는]", ItsLength),
    // Comparisons in symbols.
    ("comparison", "{terms} ((= {noun}+)* {relation} {terms})+", States(facts::comparisons)),
    ("different tuples", "{tuple} ≠ {tuple}", States(facts::tuples)),
    ("never equal tuples", "{tuple} = {tuple} 인 {no case}", States(facts::tuples)),
    // Numbers in words.
    ("at least", "{amount} (이상 [의] | 보다 (크거나 같|같거나 크){ending})", Bound('≥')),
    ("at most", "{amount} (이하 [의|로] | 보다 (작거나 같|같거나 작){ending})", Bound('≤')),
    ("minimum", "최소 {amount}", Bound('≥')),
    ("maximum", "최대 {amount}", Bound('≤')),
    ("above", "{amount} (초과 [의] | 보다 (큰|큽니다|크다|크고|크며))", Bound('>')),
    ("below", "{amount} (미만 [의] | 보다 작{ending})", Bound('<')),
    ("exactly", "{amount} ({is} | [으]로 {given} | (와|과) 같{ending})", Bound('=')),
    ("from and to", "{term} (부터|에서) {amount} (까지 [의]|사이 [의]|{is})", About(facts::range)),
    ("tilde", "{term} ~ {amount} [사이] [의]", About(facts::range)),
    ("natural", "(자연수|양의 정수) [배열]", About(facts::natural)),
    ("integer", "정수[형] | integer[s]", About(facts::integer)),
    ("multiple", "짝수 | {term} 의 배수 [개]", About(facts::multiple)),
    ("equal", "같{ending} | 동일{does}", About(facts::equal)),
    // Values and letters.
    ("one of", "{value} ({or} {value})+ [중 하나] [의|[으]로]", About(facts::made_of)),
    ("made of", "{alphabet} ({made of} | {is} | 로 표기{does})", About(facts::made_of)),
    ("consists of", "consist[s] [only] of [only] {english}+ [only]", About(facts::made_of)),
    ("so many letters", "{letters} {term} 글자 ({made of} | {is})", About(facts::word)),
    ("no leading zero", "0 으로 시작하지 않{ending}", About(facts::no_leading_zero)),
    ("contains", "{value} (이|가) {at least once} {there is}", About(facts::contains)),
    ("is inside", "{value} (은|는) 반드시 {thing} [안]에 {there is}", States(facts::is_inside)),
    // Lists.
    ("distinct", "{not repeated} | unique | distinct", About(facts::distinct)),
    ("different", "(서로|모두) {differ} | 같지 않{ending}", About(facts::different)),
    ("no repeated item", "중복(된|되는) {noun}+ {particle} {never}", About(facts::no_repeats)),
    ("item not repeated", "[같은] {noun}+ (이|가) {not repeated}", About(facts::no_repeats)),
    ("no equal items", "[서로 다른] {noun}+ (이|가) 같은 {no case}", About(facts::no_repeats)),
    ("different indices", "{if indices differ} {thing} ≠ {thing}", States(facts::by_indices)),
    ("permutation", "{term} 이상 {term} 이하의 {each once}", About(facts::permutation)),
    ("sorted", "[{thing} (을|를) 기준으로] {order} [으로] [정렬(되어|된)]", About(facts::sorted)),
    ("sorted in", "sorted in (ascending|descending|non-decreasing) order", About(facts::sorted)),
    ("items of other lists", "{things} [들]로[만] 이루어져 있{ending}", About(facts::drawn_from)),
    // Rows, grids and graphs.
    ("columns", "{listing} [{form} | 는 | 은 | {term} 개의]", States(facts::columns)),
    ("sides", "{term} × {term} [크기 [의|인]]", About(facts::sides)),
    ("square", "정사각[형] [{form}]", About(facts::square)),
    ("rectangle", "직사각형 [{form}]", About(|_, it| facts::has(it, Trait::Rectangle))),
    ("tree", "[{noun}+ 가] [하나의] [이진] 트리 [{form}] {always}", States(facts::tree)),
    ("connected", "{all connected}", States(|it| facts::graph(it, Graph::Connected))),
    ("no cycle", "{noun}* (사이클|모순)이 {never}", States(|it| facts::graph(it, Graph::Acyclic))),
    // What joins the rest.
    ("punctuation", r"\. | , | \( | \)", Filler),
    ("adverb", "{start} | 모두 | 항상 | 반드시 | 오직 | 각각 | 각기 | 총 | 임의의", Filler),
    ("ending", "{is} | [[으]로|만|{particle}] ({there is}|{has}) | {made of}", Filler),
    ("kind", "배열[로] | 리스트 | 문자열 | {term} 차원 | 값 | 원소 | 단어 | 상태", Filler),
    // What binds nothing.
    ("gloss", r"\( [=] {noun}+ \)", Nothing),
    ("what it measures", "{word}* {measure} ({means} | {is} | {list of them})", Nothing),
    ("what it tells", "{word}+ (다는 (의미|뜻) {is} | (함|음|임) {means})", Nothing),
    ("what a value means", "^ [{thing} (이|가)] {value} {stands for} {word}+ {means}", Nothing),
    ("legend", r"^ ({value} : {word}+ [다] | \| {term} \| {word}+ \|) $", Nothing),
    ("permission", "({word} | 서로 다른 | 연속해서)* {may be} 수 [도] 있{ending}", Nothing),
    ("left open", "{word}* (정해져 있지 않 | 조건 외 추가 제한사항 없){ending}", Nothing),
    ("how to treat it", "{word}+ [하나의 문자] [으]로 (취급|간주){does}", Nothing),
    ("what to return", "^ {any}* ((return|반환|리턴) {please} | 면 (됩니다|된다)) $", Nothing),
    ("example", r"^ (예를 들어 | 예 \)) ({any} | 고 | 다)* $", Nothing),
];
