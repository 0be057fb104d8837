//! Turns the words for a part of the input, such as `board의 각 행의 길이`, into its quantity.

use super::evidence::Evidence;
use super::lexer::Token;
use super::model::{Place, Quantity};
use crate::types::signature::fold;

pub const TOPICS: &str = "은 는 이 가 에는 도 들은 에도";
pub const JOINERS: &str = "와 과 및 and";
const PARTICLES: &str = "의 들의 들 들이 를 을 에 에서 로 으로 보다 인 만큼 들로만 들로";

/// One word after a name.
#[derive(Clone, Copy, PartialEq)]
enum Step {
    Nothing,
    Each,
    Items,
    /// 값: the innermost items.
    Leaves,
    /// 행: the list's own length in `행의 길이`, its items elsewhere.
    Rows,
    Columns,
    Length,
    /// 개수: a length, which in `원소의 개수` is that of the list.
    Count,
}

const STEPS: [(&str, Step); 8] = [
    ("배열 리스트 들어있는 담긴 담겨있는 있는 모든 전체 한 변", Step::Nothing),
    ("각 각각", Step::Each),
    ("원소 요소 항목", Step::Items),
    ("값 수 숫자 정수 문자열", Step::Leaves),
    ("행 세로 로우 세로행", Step::Rows),
    ("열 가로 컬럼", Step::Columns),
    ("길이 크기 자릿수 사이즈", Step::Length),
    ("개수 갯수", Step::Count),
];

/// The page's names: its parameters, and what else it has named.
pub struct Glossary<'a> {
    pub evidence: &'a Evidence<'a>,
    pub aliases: Vec<(String, Quantity)>,
}

impl Glossary<'_> {
    pub fn lookup(&self, token: &Token) -> Vec<Quantity> {
        let (Token::Word(name) | Token::Quoted(name)) = token else { return Vec::new() };
        let names = self.evidence.signature.names();
        let parameter = names.iter().position(|known| fold(known) == fold(name));
        if let (Some(at), Token::Word(_)) = (parameter, token) {
            return vec![Quantity::Value(Place::of(at))];
        }
        self.aliases.iter().filter(|(known, _)| known == name).map(|&(_, it)| it).collect()
    }

    pub fn resolve(&self, tokens: &[Token]) -> Vec<Token> {
        let mut resolved = Vec::new();
        // In `s는 길이가 1 이상`, the length is that of what was named last.
        let mut named: Vec<Quantity> = Vec::new();
        let mut rest = tokens;

        while let Some((first, tail)) = rest.split_first() {
            let mut quantities = self.lookup(first);
            if !quantities.is_empty() {
                rest = tail;
                quantities = self.indexed(quantities, &mut rest);
                quantities.splice(..0, self.listed_before(&mut resolved));
            } else if self.is_bare_length(first, resolved.last(), &named) {
                quantities = named.iter().map(|it| Quantity::Value(it.place())).collect();
            } else {
                resolved.push(first.clone());
                rest = tail;
                continue;
            }

            let (steps, particle) = read_steps(&mut rest);
            named = quantities.iter().flat_map(|&it| self.walk(it, &steps)).collect();
            for (index, &quantity) in named.iter().enumerate() {
                resolved.extend((index > 0).then_some(Token::Mark(',')));
                resolved.push(Token::Term(quantity.into()));
            }
            resolved.extend(particle);
        }
        resolved
    }

    fn is_bare_length(&self, token: &Token, before: Option<&Token>, named: &[Quantity]) -> bool {
        let is_of_a_noun =
            before.is_some_and(|it| it.word().ends_with('의') && it.word() != "배열의");
        let is_length = matches!(step(token), Some((Step::Length, _)));
        let has_owner = named.first().is_some_and(|it| self.evidence.has_length(it.place()));
        is_length && has_owner && !is_of_a_noun
    }

    /// Takes back the lists just before a name, since in `a, b의 길이` the length is of both.
    fn listed_before(&self, resolved: &mut Vec<Token>) -> Vec<Quantity> {
        let mut listed = Vec::new();
        while let [.., Token::Term(sum), joiner] = &resolved[..]
            && (joiner.is(",") || joiner.is_among(JOINERS))
            && let Some(Quantity::Value(place @ Place { depth: 0, .. })) = sum.as_quantity()
            && self.evidence.has_length(place)
        {
            listed.insert(0, Quantity::Value(place));
            resolved.truncate(resolved.len() - 2);
        }
        listed
    }

    /// Reads any `[i]`, `[0]` and `.length` after a name.
    fn indexed(&self, mut quantities: Vec<Quantity>, rest: &mut &[Token]) -> Vec<Quantity> {
        while let [Token::Mark('['), index, Token::Mark(']'), tail @ ..] = rest {
            *rest = tail;
            let column = index.term().and_then(|it| usize::try_from(it.constant).ok());
            for quantity in quantities.iter_mut().filter(|it| self.evidence.is_list(it.place())) {
                let items = quantity.place().items();
                // `grid[0].length` speaks for every row.
                let column = column.filter(|&at| at < 64 && !self.evidence.is_list(items));
                *quantity = Quantity::Value(Place { column, ..items });
            }
        }
        if let [Token::Mark('.'), property, tail @ ..] = rest
            && property.is_among("length size")
        {
            *rest = tail;
            return quantities.iter().map(|it| Quantity::Length(it.place().any_column())).collect();
        }
        quantities
    }

    fn walk(&self, quantity: Quantity, steps: &[Step]) -> Vec<Quantity> {
        let Quantity::Value(mut place) = quantity else { return vec![quantity] };
        let evidence = self.evidence;
        let inner = |place: Place| if evidence.is_list(place) { place.items() } else { place };

        let mut rest = steps;
        loop {
            match rest {
                [] => return vec![Quantity::Value(place)],
                _ if !evidence.has_length(place) => return vec![Quantity::Value(place)],
                [Step::Rows, Step::Columns, Step::Length] => {
                    return vec![Quantity::Length(place), Quantity::Length(inner(place))];
                }
                [Step::Length | Step::Count, ..]
                | [Step::Rows, Step::Length | Step::Count, ..]
                | [Step::Items | Step::Leaves, Step::Count, ..] => {
                    return vec![Quantity::Length(place)];
                }
                [Step::Each, Step::Rows, ..] => {
                    place = inner(place);
                    rest = &rest[1..];
                }
                [Step::Each] | [Step::Items | Step::Rows | Step::Columns, ..] => {
                    place = inner(place)
                }
                [Step::Leaves, ..] => place = evidence.leaves(place),
                [Step::Each | Step::Nothing, ..] => {}
            }
            rest = &rest[1..];
        }
    }
}

/// The step that a word is, and the particle on it.
fn step(token: &Token) -> Option<(Step, &str)> {
    let stems = STEPS.iter().flat_map(|(stems, step)| stems.split(' ').map(|stem| (stem, *step)));
    let mut fitting =
        stems.filter_map(|(stem, step)| Some((step, token.word().strip_prefix(stem)?)));
    fitting.find(|(_, particle)| particle.is_empty() || is_particle(particle))
}

fn is_particle(word: &str) -> bool {
    [TOPICS, JOINERS, PARTICLES].iter().any(|words| words.split(' ').any(|known| known == word))
}

/// The steps after a name, and the particle that ends them.
fn read_steps(rest: &mut &[Token]) -> (Vec<Step>, Option<Token>) {
    let mut steps = Vec::new();
    let mut particle = "";
    while let Some((token, tail)) = rest.split_first() {
        let goes_on = matches!(particle, "" | "의" | "들의" | "에")
            || particle == "과" && steps.last() == Some(&Step::Rows);
        let has_ended = matches!(steps.last(), Some(Step::Length | Step::Count));

        if particle.is_empty() && is_particle(token.word()) {
            particle = token.word();
        } else if let Some((step, own)) = step(token).filter(|_| goes_on && !has_ended) {
            steps.extend(Some(step).filter(|&step| step != Step::Nothing));
            particle = own;
        } else if steps == [Step::Each] && token.word().ends_with(['은', '는']) {
            // `prices의 각 가격은`
            particle = "는";
        } else {
            break;
        }
        *rest = tail;
    }
    (steps, (!particle.is_empty()).then(|| Token::Word(particle.into())))
}
