//! Facts about which values and letters may occur.

use super::{Facts, has};
use crate::tools::draft::model::evidence::items_of;
use crate::tools::draft::model::{DIGITS, Fact, LOWERCASE, Place, Quantity, Trait, UPPERCASE};
use crate::tools::draft::read::phrase::Phrase;
use crate::tools::draft::read::tokens::Token;
use crate::types::shape::Shape;
use crate::types::value::Value;

/// The values that the phrase spells, if they are all of the type at `place`.
fn values(phrase: &Phrase, place: Place) -> Option<Vec<Value>> {
    let mut values = Vec::new();
    for token in phrase.tokens {
        let text = match token {
            Token::Word(text) | Token::Quoted(text) => text.clone(),
            Token::Term(sum) if sum.as_number().is_some() => sum.constant.to_string(),
            _ => continue,
        };
        values.push(match phrase.evidence.shape(place) {
            Shape::Int(int) => {
                Value::int(text.parse().ok().filter(|it| (int.min..=int.max).contains(it))?)
            }
            Shape::Bool => Value::Bool(text.parse().ok()?),
            Shape::Char if text.chars().count() == 1 => Value::Text(text.into()),
            Shape::Text => Value::Text(text.into()),
            _ => return None,
        });
    }
    Some(values)
}

/// Classes of letters, or a choice of values. Whether a string is one of those, or is made of
/// them, only the examples show.
pub fn made_of(phrase: &Phrase, subject: Quantity) -> Facts {
    let leaves = phrase.evidence.leaves(subject.place());
    if !classes(phrase).is_empty() {
        return alphabet(phrase, leaves);
    }
    if subject.is_length() && !phrase.terms().is_empty() {
        return None;
    }

    let options = values(phrase, leaves)?;
    let mut numbers: Vec<i128> = options.iter().filter_map(Value::as_int).collect();
    numbers.sort_unstable();
    if let [least, .., most] = numbers[..]
        && numbers.windows(2).all(|pair| pair[0] + 1 == pair[1])
    {
        return Some(Fact::between(least, Quantity::Value(leaves), most));
    }
    let whole = Fact::Has(leaves, Trait::OneOf(options));
    if phrase.evidence.allows(&whole) { Some(vec![whole]) } else { alphabet(phrase, leaves) }
}

/// `대문자 3글자`
pub fn word(phrase: &Phrase, subject: Quantity) -> Facts {
    let leaves = phrase.evidence.leaves(subject.place());
    let count = phrase.tokens.iter().rposition(|it| it.term().is_some())?;
    let letters = alphabet(&Phrase { tokens: &phrase.tokens[..count], ..*phrase }, leaves)?;
    Some([letters, Fact::equal(Quantity::Length(leaves), phrase.terms().pop()?)].concat())
}

fn alphabet(phrase: &Phrase, place: Place) -> Facts {
    let mut alphabet = classes(phrase);
    for value in values(phrase, place)? {
        let [Value::Text(letter)] = &items_of(&value)[..] else { return None };
        if !alphabet.contains(&**letter) {
            alphabet += letter;
        }
    }
    has(Quantity::Value(place), Trait::Alphabet(alphabet))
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

pub fn no_leading_zero(phrase: &Phrase, subject: Quantity) -> Facts {
    Some(vec![Fact::Has(phrase.evidence.leaves(subject.place()), Trait::NoLeadingZero)])
}

/// Without a word for "at least", `하나` may mean exactly one.
pub fn contains(phrase: &Phrase, subject: Quantity) -> Facts {
    let value = values(phrase, phrase.evidence.leaves(subject.place()))?.pop()?;
    has(subject, Trait::Contains(value)).filter(|_| phrase.says("이상 적어도 최소 포함"))
}

pub fn is_inside(phrase: &Phrase) -> Facts {
    contains(phrase, phrase.things().pop()?)
}

pub fn drawn_from(phrase: &Phrase, subject: Quantity) -> Facts {
    let sources = phrase.things().iter().map(|it| it.place().parameter).collect();
    Some(vec![Fact::Has(phrase.evidence.leaves(subject.place()), Trait::DrawnFrom(sources))])
}
