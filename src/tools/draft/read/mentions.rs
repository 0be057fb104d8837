//! Turns the words for a part of the input, such as `board의 각 행의 길이`, into its quantity.

use super::tokens::Token;
use super::vocabulary;
use crate::tools::draft::model::evidence::Evidence;
use crate::tools::draft::model::{Place, Quantity};
use crate::types::signature::fold;

const JOINERS: &str = "와 과 및 and";
const PARTICLES: &str =
    "은 는 이 가 에는 도 들은 와 과 의 들의 들 들이 를 을 에 에서 로 으로 보다 인 로만 들로만 들로";

/// One word after a name.
#[derive(Clone, Copy, PartialEq)]
enum Step {
    Nothing,
    Each,
    Items,
    /// 값: the innermost items.
    Leaves,
    /// 수: the innermost items, which must be numbers.
    Numbers,
    /// 행: the list's own length in `행의 길이`, its items elsewhere.
    Rows,
    Columns,
    Length,
    /// 개수: a length, which in `원소의 개수` is that of the list.
    Count,
}

const STEPS: [(&str, Step); 9] = [
    ("배열 리스트 들어있는 담긴 담겨있는 있는 모든 한 변", Step::Nothing),
    ("각", Step::Each),
    ("원소 요소", Step::Items),
    ("값 문자열", Step::Leaves),
    ("수 숫자 정수", Step::Numbers),
    ("행 세로 로우", Step::Rows),
    ("열 가로 컬럼", Step::Columns),
    ("길이 크기 자릿수", Step::Length),
    ("개수 갯수", Step::Count),
];

/// The page's names: its parameters, and what else it has named.
pub struct Glossary<'a> {
    pub evidence: &'a Evidence<'a>,
    pub aliases: Vec<(String, Quantity)>,
}

impl Glossary<'_> {
    pub fn lookup(&self, name: &str) -> Option<Quantity> {
        let names = self.evidence.signature.names();
        match names.iter().position(|known| !name.is_empty() && fold(known) == fold(name)) {
            Some(at) => Some(Quantity::Value(Place::of(at))),
            None => self.aliases.iter().find(|(known, _)| known == name).map(|it| it.1),
        }
    }

    /// A mention of several quantities becomes a list of them, with commas between.
    pub fn resolve(&self, tokens: &[Token]) -> Vec<Token> {
        let mut resolved = Vec::new();
        let mut rest = tokens;

        while let Some((first, tail)) = rest.split_first() {
            rest = tail;
            let Some(named) = self.lookup(first.word()) else {
                resolved.push(first.clone());
                continue;
            };
            // In `rows의 시각`, the name of a column says it all.
            if let [of, column, ..] = rest
                && of.word() == "의"
                && let Some(column) = self.lookup(column.word()).map(Quantity::place)
                && column.parameter == named.place().parameter
                && column.column.is_some()
            {
                rest = &rest[1..];
                continue;
            }

            let named = self.indexed(named, &mut rest);
            let is_a_number = named.is_length() || !self.evidence.has_length(named.place());
            let (steps, particle) = read_steps(&mut rest, is_a_number);
            let all = [self.listed_before(&mut resolved), vec![named]].concat();
            for quantity in all.into_iter().flat_map(|it| self.walk(it, &steps)) {
                resolved.push(quantity.map_or(Token::Mark('?'), |it| Token::Term(it.into())));
                resolved.push(Token::Mark(','));
            }
            resolved.pop();
            resolved.extend(particle);
        }
        resolved
    }

    /// Takes back the lists just before a name, since in `a, b의 길이` the length is of both.
    fn listed_before(&self, resolved: &mut Vec<Token>) -> Vec<Quantity> {
        let mut listed = Vec::new();
        while let [.., term, joiner] = &resolved[..]
            && (joiner.is(",") || joiner.is_among(JOINERS))
            && let Some(Quantity::Value(place @ Place { depth: 0, .. })) = term.quantity()
            && self.evidence.has_length(place)
        {
            listed.insert(0, Quantity::Value(place));
            resolved.truncate(resolved.len() - 2);
        }
        listed
    }

    /// Reads any `[i]`, `[0]` and `.length` after a name.
    fn indexed(&self, mut quantity: Quantity, rest: &mut &[Token]) -> Quantity {
        while let [Token::Mark('['), index, Token::Mark(']'), tail @ ..] = rest {
            *rest = tail;
            if self.evidence.is_list(quantity.place()) {
                let items = quantity.place().items();
                let column = index.term().and_then(|it| u8::try_from(it.constant).ok());
                // `grid[0].length` speaks for every row.
                let column = column.filter(|_| !self.evidence.is_list(items)).map(usize::from);
                quantity = Quantity::Value(Place { column, ..items });
            }
        }
        if let [Token::Mark('.'), property, tail @ ..] = rest
            && property.is_among("length size")
        {
            *rest = tail;
            return Quantity::Length(quantity.place().any_column());
        }
        quantity
    }

    /// `None` stands for what the model has no name for, such as the numbers inside a string.
    fn walk(&self, quantity: Quantity, steps: &[Step]) -> Vec<Option<Quantity>> {
        let Quantity::Value(mut place) = quantity else { return vec![Some(quantity)] };
        let evidence = self.evidence;
        let inner = |place: Place| if evidence.is_list(place) { place.items() } else { place };
        let length = |place| Some(Quantity::Length(place));

        let mut rest = steps;
        loop {
            match rest {
                [] => return vec![Some(Quantity::Value(place))],
                [Step::Numbers, ..] if !evidence.is_number(evidence.leaves(place)) => {
                    return vec![None];
                }
                [Step::Rows, Step::Columns, Step::Length] => {
                    return vec![length(place), length(inner(place))];
                }
                [Step::Length | Step::Count, ..]
                | [Step::Rows, Step::Length | Step::Count, ..]
                | [Step::Items | Step::Leaves | Step::Numbers, Step::Count, ..] => {
                    return vec![length(place)];
                }
                [Step::Each, Step::Rows, ..] => {
                    place = inner(place);
                    rest = &rest[1..];
                }
                // A column is no item, though its length is that of one.
                [Step::Columns] | [Step::Columns, Step::Items | Step::Leaves, ..] => {
                    return vec![None];
                }
                [Step::Each] | [Step::Items | Step::Rows | Step::Columns, ..] => {
                    place = inner(place)
                }
                [Step::Leaves | Step::Numbers, ..] => place = evidence.leaves(place),
                [Step::Each | Step::Nothing, ..] => {}
            }
            rest = &rest[1..];
        }
    }
}

/// The step that a word is, and the particle on it.
fn step(token: &Token) -> Option<(Step, &str)> {
    for (stems, step) in STEPS {
        for particle in stems.split(' ').filter_map(|stem| token.word().strip_prefix(stem)) {
            if particle.is_empty() || is_particle(particle) {
                return Some((step, particle));
            }
        }
    }
    None
}

fn is_particle(word: &str) -> bool {
    PARTICLES.split(' ').any(|known| known == word)
}

/// The steps after a name, and the particle that ends them. A number has only its 값.
fn read_steps(rest: &mut &[Token], is_a_number: bool) -> (Vec<Step>, Option<Token>) {
    let mut steps = Vec::new();
    let mut particle = "";
    while let Some((token, tail)) = rest.split_first() {
        let goes_on = matches!(particle, "" | "의" | "들의" | "에")
            || particle == "과" && steps.last() == Some(&Step::Rows);
        let has_ended = matches!(steps.last(), Some(Step::Length | Step::Count));

        if particle.is_empty() && is_particle(token.word()) {
            particle = token.word();
        } else if let Some((step, own)) = step(token).filter(|_| goes_on && !has_ended)
            && (!is_a_number || step == Step::Leaves)
        {
            steps.extend(Some(step).filter(|&step| step != Step::Nothing));
            particle = own;
        } else if steps == [Step::Each]
            && token.word().strip_suffix(['은', '는']).is_some_and(vocabulary::is_measure)
        {
            // `prices의 각 가격은`
            particle = "는";
        } else {
            break;
        }
        *rest = tail;
    }
    (steps, (!particle.is_empty()).then(|| Token::Word(particle.into())))
}
