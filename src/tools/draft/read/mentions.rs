//! Turns the words for a part of the input, such as `words의 원소의 길이`, into its quantity.

use super::arithmetic;
use super::tokens::{self, Token};
use crate::tools::draft::model::evidence::Evidence;
use crate::tools::draft::model::fact::{Place, Quantity};
use crate::types::signature::fold;

const PARTICLES: &str =
    "은 는 이 가 에는 도 들은 와 과 의 들의 들 들이 를 을 에 에서 로 으로 보다 인 로만 들로만 들로";

/// One word after a name.
#[derive(Clone, Copy, PartialEq)]
enum Step {
    Nothing,
    Items,
    /// 값: the innermost items.
    Leaves,
    /// 수: the innermost items, which must be numbers.
    Numbers,
    Length,
    /// 개수: a length, which in `원소의 개수` is that of the list.
    Count,
}

const STEPS: [(&str, Step); 6] = [
    ("배열 리스트 들어있는 담긴 담겨있는 있는 모든 각", Step::Nothing),
    ("원소 요소", Step::Items),
    ("값 문자열", Step::Leaves),
    ("수 숫자 정수", Step::Numbers),
    ("길이 크기", Step::Length),
    ("개수 갯수", Step::Count),
];

/// The page's names: its parameters, and what else it has named.
pub struct Glossary<'a> {
    pub evidence: Evidence<'a>,
    pub aliases: Vec<(String, Quantity)>,
}

impl Glossary<'_> {
    /// A line with its names resolved and its arithmetic folded.
    pub fn read(&self, line: &str) -> Vec<Token> {
        arithmetic::fold(&self.resolve(&tokens::of(line)))
    }

    fn lookup(&self, name: &str) -> Option<Quantity> {
        let names = self.evidence.signature.names();
        match names.iter().position(|known| !name.is_empty() && fold(known) == fold(name)) {
            Some(at) => Some(Quantity::Value(Place::of(at))),
            None => self.aliases.iter().find(|(known, _)| known == name).map(|it| it.1),
        }
    }

    /// A mention of several quantities becomes a list of them, with commas between.
    fn resolve(&self, tokens: &[Token]) -> Vec<Token> {
        let mut resolved = Vec::new();
        let mut rest = tokens;

        while let Some((first, tail)) = rest.split_first() {
            rest = tail;
            let Some(named) = self.lookup(first.word()) else {
                resolved.push(first.clone());
                continue;
            };
            let named = self.indexed(named, &mut rest);
            let is_a_number = named.is_length() || !self.evidence.has_length(named.place());
            let (steps, particle) = read_steps(&mut rest, is_a_number);
            let all = [self.listed_before(&mut resolved), vec![named]].concat();
            for quantity in all.into_iter().map(|it| self.walk(it, &steps)) {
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
            && (joiner.is(",") || matches!(joiner.word(), "와" | "과" | "및" | "and"))
            && let Some(Quantity::Value(place @ Place { depth: 0, .. })) = term.quantity()
            && self.evidence.has_length(place)
        {
            listed.insert(0, Quantity::Value(place));
            resolved.truncate(resolved.len() - 2);
        }
        listed
    }

    /// Reads any `[i]` and `.length` after a name.
    fn indexed(&self, mut quantity: Quantity, rest: &mut &[Token]) -> Quantity {
        while let [Token::Mark('['), index, Token::Mark(']'), tail @ ..] = rest {
            let place = quantity.place();
            // `grid[0].length` speaks for every row, but `v[0]` is one item.
            let is_any_row = matches!(tail, [Token::Mark('.'), it, ..] if it.word() == "length");
            if !matches!(index.word(), "i" | "j") && !is_any_row {
                break;
            }
            *rest = tail;
            if self.evidence.is_list(place) {
                quantity = Quantity::Value(place.items());
            }
        }
        if let [Token::Mark('.'), property, tail @ ..] = rest
            && matches!(property.word(), "length" | "size")
        {
            *rest = tail;
            return Quantity::Length(quantity.place());
        }
        quantity
    }

    /// `None` stands for what the model has no name for, such as the numbers inside a string.
    fn walk(&self, quantity: Quantity, steps: &[Step]) -> Option<Quantity> {
        let (Quantity::Value(place), [step, rest @ ..]) = (quantity, steps) else {
            return Some(quantity);
        };
        let leaves = self.evidence.leaves(place);
        let inner = match (step, rest) {
            (Step::Numbers, _) if !self.evidence.is_integer(leaves) => return None,
            (Step::Length | Step::Count, _) | (_, [Step::Count]) => {
                return Some(Quantity::Length(place));
            }
            (Step::Items, _) if self.evidence.is_list(place) => place.items(),
            _ => leaves,
        };
        self.walk(Quantity::Value(inner), rest)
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
        let goes_on = matches!(particle, "" | "의" | "들의" | "에");
        let has_ended = matches!(steps.last(), Some(Step::Length | Step::Count));

        if particle.is_empty() && is_particle(token.word()) {
            particle = token.word();
        } else if let Some((step, own)) = step(token).filter(|_| goes_on && !has_ended)
            && (!is_a_number || step == Step::Leaves)
        {
            steps.extend(Some(step).filter(|&step| step != Step::Nothing));
            particle = own;
        } else {
            break;
        }
        *rest = tail;
    }
    (steps, (!particle.is_empty()).then(|| Token::Word(particle.into())))
}
