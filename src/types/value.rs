//! Values as a file spells them and as reports show them.

use std::fmt::{self, Display, Write};

use crate::types::table::Table;

/// 24 bytes, which keeps a parsed `[0,1,0,...]` within 12 times its text.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Int(Int),
    Float(f64),
    Bool(bool),
    Text(Box<str>),
    List(Vec<Value>),
    /// TOML has dates and tables, though no parameter takes one.
    Date(Box<str>),
    Table(Box<Table>),
}

/// Packed, because the alignment of `i128` would make every `Value` a third larger.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C, packed(8))]
pub struct Int(pub i128);

impl Value {
    pub fn int(number: i128) -> Self {
        Self::Int(Int(number))
    }

    pub fn as_int(&self) -> Option<i128> {
        if let &Self::Int(Int(number)) = self { Some(number) } else { None }
    }

    /// An integer serves as a float.
    pub fn as_float(&self) -> Option<f64> {
        if let &Self::Float(number) = self { Some(number) } else { Some(self.as_int()? as f64) }
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn as_list(&self) -> Option<&[Value]> {
        if let Self::List(items) = self { Some(items) } else { None }
    }
}

/// One line of TOML, which is also how the site writes a value.
impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            &Self::Int(Int(number)) => write!(f, "{number}"),
            Self::Float(number) if number.is_nan() => f.write_str("nan"),
            Self::Float(number) => write!(f, "{number:?}"),
            Self::Bool(truth) => write!(f, "{truth}"),
            Self::Text(text) => Quoted(text).fmt(f),
            Self::List(items) => write!(f, "[{}]", Joined(items)),
            Self::Date(date) => f.write_str(date),
            Self::Table(_) => f.write_str("{...}"),
        }
    }
}

/// Items with commas between them.
pub struct Joined<'a, T>(pub &'a [T]);

impl<T: Display> Display for Joined<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_joined(f, self.0)
    }
}

pub fn write_joined(
    f: &mut fmt::Formatter,
    items: impl IntoIterator<Item: Display>,
) -> fmt::Result {
    for (index, item) in items.into_iter().enumerate() {
        f.write_str(if index == 0 { "" } else { ", " })?;
        item.fmt(f)?;
    }
    Ok(())
}

/// A string literal that TOML, JSON and JavaScript all read alike, and that a terminal only shows.
pub struct Quoted<'a>(pub &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_char('"')?;
        for letter in self.0.chars() {
            match letter {
                '"' | '\\' | '\n' | '\r' | '\t' => write!(f, "{}", letter.escape_default())?,
                _ if is_control(letter) => write!(f, "\\u{:04x}", letter as u32)?,
                _ => f.write_char(letter)?,
            }
        }
        f.write_char('"')
    }
}

/// Whether a character acts on the text around it: controls, line separators, direction marks.
pub fn is_control(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The first `most` characters, and whether there were more. The rest is never formatted.
pub fn head(value: impl Display, most: usize) -> (String, bool) {
    struct Bounded(String, usize);
    impl Write for Bounded {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            for letter in text.chars() {
                self.1 = self.1.checked_sub(1).ok_or(fmt::Error)?;
                self.0.push(letter);
            }
            Ok(())
        }
    }
    let mut bounded = Bounded(String::new(), most);
    let was_cut = write!(bounded, "{value}").is_err();
    (bounded.0, was_cut)
}

/// Enough of a value to recognise it in a message.
pub fn brief(value: impl Display) -> String {
    let (text, was_cut) = head(value, 60);
    if was_cut { text + "..." } else { text }
}
