//! What the judge says, as data: a phrase in both languages, and the values that go into it.
//!
//! `Message` has no `Display`, so the language is chosen only where it is shown.

use std::fmt::Display;

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Language {
    Korean,
    English,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Phrase(Phrase, Vec<(&'static str, Message)>),
    /// The same in every language: a name, a number, or a compiler's own words.
    Verbatim(String),
    /// One after another, with this between them.
    Joined(Vec<Message>, &'static str),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Phrase {
    english: &'static str,
    korean: &'static str,
}

/// `message!("no `{key}`", "`{key}` 키가 없습니다", key)`, or with `key = expression`.
///
/// It does not compile unless the second text is Korean and both name every value. A Korean
/// particle depends on the sound before it, so let it follow a noun, never a value.
macro_rules! message {
    ($english:literal, $korean:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::base::message::Message::Phrase(
            const { $crate::base::message::Phrase::new($english, $korean, &[$(stringify!($name)),*]) },
            vec![$((stringify!($name), message!(@value $name $($value)?))),*],
        )
    };
    (@value $name:ident) => {
        message!(@value $name $name)
    };
    (@value $name:ident $value:expr) => {{
        #[allow(unused_imports, reason = "the file may have it already")]
        use $crate::base::message::ToMessage as _;
        $value.to_message()
    }};
}
pub(crate) use message;

impl Phrase {
    pub const fn new(english: &'static str, korean: &'static str, names: &[&str]) -> Self {
        assert!(has_hangul(korean), "the second text must be Korean");
        let mut index = 0;
        while index < names.len() {
            let name = names[index];
            assert!(has_slot(english, name) && has_slot(korean, name), "a text lacks a value");
            index += 1;
        }
        Self { english, korean }
    }
}

impl Message {
    pub const NONE: Self = Self::Verbatim(String::new());

    pub fn lines(lines: impl IntoIterator<Item = Self>) -> Self {
        Self::Joined(lines.into_iter().collect(), "\n")
    }

    /// This, and `detail` from the next line on.
    pub fn above(self, detail: impl ToMessage) -> Self {
        Self::lines([self, detail.to_message()])
    }

    pub fn render(&self, language: Language) -> String {
        match self {
            Self::Phrase(phrase, values) => match language {
                Language::Korean => fill(phrase.korean, values, language),
                Language::English => fill(phrase.english, values, language),
            },
            Self::Verbatim(text) => text.clone(),
            Self::Joined(parts, separator) => {
                let parts: Vec<String> = parts.iter().map(|part| part.render(language)).collect();
                parts.join(separator)
            }
        }
    }
}

/// What can go into a phrase.
pub trait ToMessage {
    fn to_message(&self) -> Message;
}

impl<T: Display + ?Sized> ToMessage for T {
    fn to_message(&self) -> Message {
        Message::Verbatim(self.to_string())
    }
}

impl ToMessage for Message {
    fn to_message(&self) -> Message {
        self.clone()
    }
}

/// One pass, so that braces inside a value stay text.
fn fill(template: &str, values: &[(&str, Message)], language: Language) -> String {
    let mut pieces = template.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();

    for piece in pieces {
        let (name, rest) = piece.split_once('}').unwrap_or_default();
        match values.iter().find(|(known, _)| *known == name) {
            Some((_, value)) => text.extend([&value.render(language), rest]),
            None => text.extend(["{", piece]),
        }
    }
    text
}

/// In UTF-8, every Hangul syllable starts with one of four bytes.
const fn has_hangul(text: &str) -> bool {
    let mut rest = text.as_bytes();
    while let [first, tail @ ..] = rest {
        if matches!(first, 0xea..=0xed) {
            return true;
        }
        rest = tail;
    }
    false
}

const fn has_slot(text: &str, name: &str) -> bool {
    let mut rest = text.as_bytes();
    while let [first, tail @ ..] = rest {
        if let (b'{', Some((word, [b'}', ..]))) = (*first, tail.split_at_checked(name.len()))
            && word.eq_ignore_ascii_case(name.as_bytes())
        {
            return true;
        }
        rest = tail;
    }
    false
}
