//! The facts that the rules yield, where a row of `rules` is too short to hold them.

use super::tokens::Token;
use crate::tools::draft::model::evidence::Evidence;
use crate::tools::draft::model::fact::{DIGITS, Fact, LOWERCASE, Place, Quantity, Term, UPPERCASE};
use crate::types::shape::Shape;
use crate::types::value::Value;

/// `None` if the words do not fit the subject, which makes their line a `TODO`.
pub type Facts = Option<Vec<Fact>>;

/// The words that one rule matched.
pub struct Phrase<'a> {
    pub tokens: &'a [Token],
    pub evidence: Evidence<'a>,
}

impl Phrase<'_> {
    /// Whether it has one of these words, which have spaces between them.
    fn says(&self, words: &str) -> bool {
        let text: String = self.tokens.iter().map(|it| it.letter().unwrap_or(' ')).collect();
        words.split(' ').any(|word| text.contains(word))
    }
}

pub fn named(phrase: &Phrase) -> Vec<Quantity> {
    phrase.tokens.iter().filter_map(Token::quantity).collect()
}

pub fn every_string(phrase: &Phrase) -> Vec<Quantity> {
    let strings = phrase.evidence.places().into_iter().filter(|&it| phrase.evidence.is_text(it));
    strings.map(if phrase.says("길이") { Quantity::Length } else { Quantity::Value }).collect()
}

fn compare(evidence: Evidence, left: Term, relation: char, right: Term) -> Facts {
    // A page that compares a list means its innermost items.
    let [left, right] = [left, right].map(|term| match term.quantity {
        Some(Quantity::Value(at)) => {
            Term { quantity: Some(Quantity::Value(evidence.leaves(at))), ..term }
        }
        _ => term,
    });
    Some(match (relation, left.quantity) {
        // It only gives the length a name.
        ('=', Some(length)) if left == right && evidence.is_shared(length) => Vec::new(),
        // The model cannot tell the two in `v[i] ≤ v[j]` apart.
        _ if left.quantity == right.quantity => return None,
        ('=', _) => vec![Fact::AtMost(left, right), Fact::AtMost(right, left)],
        ('≤', _) => vec![Fact::AtMost(left, right)],
        ('<', _) => vec![Fact::AtMost(left.plus(1), right)],
        ('≥', _) => vec![Fact::AtMost(right, left)],
        _ => vec![Fact::AtMost(right.plus(1), left)],
    })
}

/// Such as `1 ≤ a, b ≤ min(n, 9)`: each term on one side of a relation, with each on the other.
pub fn comparisons(phrase: &Phrase) -> Facts {
    let relation = |token: &Token| token.letter().filter(|it| "<≤=≥>".contains(*it));
    let sides: Vec<&[Token]> = phrase.tokens.split(|it| relation(it).is_some()).collect();
    let relations = phrase.tokens.iter().filter_map(relation);

    let mut facts = Vec::new();
    for (pair, relation) in sides.windows(2).zip(relations) {
        for left in pair[0].iter().filter_map(Token::term) {
            for right in pair[1].iter().filter_map(Token::term) {
                facts.extend(compare(phrase.evidence, left, relation, right)?);
            }
        }
    }
    Some(facts)
}

/// With a counter, as in `3개` or `3글자`, the number can only be about a length.
pub fn bound(phrase: &Phrase, subject: Quantity, relation: char) -> Facts {
    if phrase.says("개 자") && !subject.is_length() {
        return None;
    }
    compare(phrase.evidence, subject.into(), relation, phrase.tokens.iter().find_map(Token::term)?)
}

/// Some pages count 0 as one.
pub fn natural(phrase: &Phrase, subject: Quantity) -> Facts {
    let subject = match subject {
        Quantity::Length(_) if !phrase.says("배열") => subject,
        _ => Quantity::Value(phrase.evidence.leaves(subject.place())),
    };
    integer(phrase, subject)?;
    let has_zero = phrase.evidence.numbers(subject).contains(&0) && phrase.says("자연수");
    Some(vec![Fact::at_most(i128::from(!has_zero), subject)])
}

/// It binds nothing, if the type says the same.
pub fn integer(phrase: &Phrase, subject: Quantity) -> Facts {
    let leaves = phrase.evidence.leaves(subject.place());
    (subject.is_length() || phrase.evidence.is_integer(leaves)).then(Vec::new)
}

/// `v는`, `v의 원소는` and `v에는` all speak of the items of `v`.
pub fn distinct(subjects: &[Quantity]) -> Facts {
    // Several lists may have to differ from each other.
    let [Quantity::Value(place)] = subjects else { return None };
    Some(vec![Fact::Distinct(Place::of(place.parameter))])
}

/// Classes of letters, or a choice of values. Whether a string is one of those, or is made of
/// them, only the examples show.
pub fn made_of(phrase: &Phrase, subject: Quantity) -> Facts {
    let leaves = phrase.evidence.leaves(subject.place());
    let options = values(phrase, leaves)?;
    let mut alphabet = classes(phrase);
    if subject.is_length() && phrase.tokens.iter().any(|it| it.term().is_some()) {
        return None;
    }

    let mut numbers: Vec<i128> = options.iter().filter_map(Value::as_int).collect();
    numbers.sort_unstable();
    let whole = vec![Fact::OneOf(leaves, options.clone())];
    match numbers[..] {
        _ if !alphabet.is_empty() => {}
        [least, .., most] if numbers.windows(2).all(|pair| pair[0] + 1 == pair[1]) => {
            return Some(Fact::between(least, Quantity::Value(leaves), most));
        }
        _ if !options.is_empty() && phrase.evidence.allows(&whole) => return Some(whole),
        _ => {}
    }

    for option in &options {
        let letter = option.as_text().filter(|it| it.chars().count() == 1)?;
        if !alphabet.contains(letter) {
            alphabet += letter;
        }
    }
    (!alphabet.is_empty()).then(|| vec![Fact::Alphabet(leaves, alphabet)])
}

/// The values that the phrase spells, if they are all of the type at `place`.
fn values(phrase: &Phrase, place: Place) -> Option<Vec<Value>> {
    let value = |text: String| match phrase.evidence.shape(place) {
        Shape::Int(int) => {
            text.parse().ok().filter(|it| (int.min..=int.max).contains(it)).map(Value::int)
        }
        Shape::Char if text.chars().count() == 1 => Some(Value::Text(text.into())),
        Shape::Text => Some(Value::Text(text.into())),
        _ => None,
    };
    phrase.tokens.iter().filter_map(Token::value).map(value).collect()
}

fn classes(phrase: &Phrase) -> String {
    let is_lower = phrase.says("소문자 lowercase");
    let is_upper = phrase.says("대문자 대소문자 uppercase");
    let is_either = !is_lower && !is_upper && phrase.says("알파벳 영 letters");
    let classes = [
        (LOWERCASE, is_lower || is_either),
        (UPPERCASE, is_upper || is_either),
        (DIGITS, phrase.says("숫자 digits")),
        (" ", phrase.says("공백 spaces")),
    ];
    classes.iter().filter(|(_, is_named)| *is_named).map(|(letters, _)| *letters).collect()
}
