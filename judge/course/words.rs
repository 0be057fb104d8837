//! What the command says, in both languages.

use super::markdown::Language;

#[derive(Clone, Debug, PartialEq)]
pub struct Words {
    pub english: String,
    pub korean: String,
}

/// Two format strings, and any named values that both take.
macro_rules! words {
    ($english:literal, $korean:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::upkeep::Words {
            english: format!($english $(, $name = $value)*),
            korean: format!($korean $(, $name = $value)*),
        }
    };
}
pub(super) use words;

impl Words {
    /// Another program's own.
    pub fn quoted(said: impl ToString) -> Self {
        Self { english: said.to_string(), korean: said.to_string() }
    }

    pub fn at(self, place: &str) -> Self {
        let [english, korean] = [self.english, self.korean].map(|it| format!("{place}: {it}"));
        Self { english, korean }
    }

    pub fn text(&self, language: Language) -> &str {
        language.pick(&self.english, &self.korean)
    }
}
