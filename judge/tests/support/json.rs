//! A strict JSON reader, independent of the judge's own code.

#![allow(dead_code, reason = "the unit tests and the integration tests use different parts")]

use std::collections::BTreeMap;
use std::iter::Peekable;
use std::ops::Index;
use std::str::Chars;

#[derive(Clone, Debug, PartialEq)]
pub enum Json {
    /// A number, `true`, `false` or `null`, as it was written.
    Word(String),
    Text(String),
    List(Vec<Json>),
    Object(BTreeMap<String, Json>),
}

type Input<'a> = Peekable<Chars<'a>>;

impl Json {
    pub fn parse(text: &str) -> Self {
        let mut input = text.chars().peekable();
        let value = read(&mut input);
        assert_eq!(input.collect::<String>().trim(), "", "text after the document");
        value
    }

    pub fn text(&self) -> &str {
        match self {
            Self::Word(text) | Self::Text(text) => text,
            other => panic!("{other:?} is no text"),
        }
    }

    pub fn number(&self) -> f64 {
        self.text().parse().expect("a number")
    }

    pub fn items(&self) -> &[Json] {
        let Self::List(items) = self else { panic!("{self:?} is no list") };
        items
    }
}

impl Index<&str> for Json {
    type Output = Json;
    fn index(&self, key: &str) -> &Json {
        let Self::Object(fields) = self else { panic!("{self:?} is no object") };
        fields.get(key).unwrap_or_else(|| panic!("no {key} in {self:?}"))
    }
}

impl Index<usize> for Json {
    type Output = Json;
    fn index(&self, index: usize) -> &Json {
        &self.items()[index]
    }
}

fn eat(input: &mut Input, wanted: char) -> bool {
    while input.next_if(char::is_ascii_whitespace).is_some() {}
    input.next_if_eq(&wanted).is_some()
}

fn list<T>(input: &mut Input, close: char, item: impl Fn(&mut Input) -> T) -> Vec<T> {
    let mut items = Vec::new();
    while !eat(input, close) {
        assert!(items.is_empty() || eat(input, ','), "a comma is missing");
        items.push(item(input));
    }
    items
}

fn read(input: &mut Input) -> Json {
    if eat(input, '[') {
        Json::List(list(input, ']', read))
    } else if eat(input, '{') {
        let field = |input: &mut Input| {
            let (Json::Text(key), true) = (read(input), eat(input, ':')) else { panic!("bad key") };
            (key, read(input))
        };
        Json::Object(list(input, '}', field).into_iter().collect())
    } else if eat(input, '"') {
        Json::Text(string(input))
    } else {
        let in_word = |letter: &char| letter.is_ascii_alphanumeric() || "+-.".contains(*letter);
        let word: String = std::iter::from_fn(|| input.next_if(in_word)).collect();
        let is_number = word.parse().is_ok_and(f64::is_finite);
        assert!(is_number || ["true", "false", "null"].contains(&&*word), "{word:?} is no JSON");
        Json::Word(word)
    }
}

fn string(input: &mut Input) -> String {
    let mut units = Vec::new();
    loop {
        match input.next().expect("the string ends") {
            '"' => return String::from_utf16(&units).unwrap(),
            '\\' => units.push(match input.next().unwrap() {
                'u' => u16::from_str_radix(&input.take(4).collect::<String>(), 16).unwrap(),
                name => b"\"\\/\x08\x0c\n\r\t"["\"\\/bfnrt".find(name).expect("an escape")].into(),
            }),
            letter if letter < ' ' => panic!("a raw control character"),
            letter => units.extend_from_slice(letter.encode_utf16(&mut [0; 2])),
        }
    }
}
