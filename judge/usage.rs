//! What the binary itself says: the help, and what is wrong with a command line.

use std::ffi::OsString;

use judge::Language;

pub enum Mistake {
    NotUtf8(OsString),
    UnknownFlag { command: String, flag: String, known: Vec<&'static str> },
    Clash(&'static str, &'static str),
    UnwantedValue(String),
    MissingValue(String),
    NotACase(String),
    NotANumber { flag: String, least: u8, value: String },
    NotAChoice { flag: String, choices: Vec<&'static str>, value: String },
}

pub fn help(language: Language) -> &'static str {
    match language {
        Language::Korean => include_str!("help.ko.txt"),
        _ => include_str!("help.txt"),
    }
}

impl Mistake {
    pub fn describe(&self, language: Language) -> String {
        match language {
            Language::Korean => {
                format!("오류: {}\n  해결: `judge --help` 도움말을 보세요", self.korean())
            }
            _ => format!("error: {}\n  fix: see `judge --help`", self.english()),
        }
    }

    fn english(&self) -> String {
        match self {
            Self::NotUtf8(argument) => format!("the argument {argument:?} is not UTF-8"),
            Self::UnknownFlag { command, flag, known } => {
                format!("`{command}` has no flag `{flag}`; it takes {}", known.join(", "))
            }
            Self::Clash(flag, other) => {
                format!("`{flag}` does not go with `{other}`, so leave out one of them")
            }
            Self::UnwantedValue(flag) => format!("`{flag}` takes no value"),
            Self::MissingValue(flag) => format!("`{flag}` needs a value"),
            Self::NotACase(value) => format!(
                "`--case` takes a number such as 3, e1 for an efficiency case or c1 for a challenge, not {value:?}"
            ),
            Self::NotANumber { flag, least, value } => {
                format!("`{flag}` takes a whole number from {least} up, not {value:?}")
            }
            Self::NotAChoice { flag, choices, value } => {
                format!("`{flag}` takes {}, not {value:?}", choices.join(" or "))
            }
        }
    }

    fn korean(&self) -> String {
        match self {
            Self::NotUtf8(argument) => format!("UTF-8이 아닌 인자입니다: {argument:?}"),
            Self::UnknownFlag { command, flag, known } => {
                format!(
                    "`{command}` 명령에는 `{flag}` 옵션이 없습니다. 쓸 수 있는 옵션: {}",
                    known.join(", ")
                )
            }
            Self::Clash(flag, other) => {
                format!("`{flag}` 옵션과 `{other}` 옵션은 함께 쓸 수 없으니 하나를 빼세요")
            }
            Self::UnwantedValue(flag) => format!("`{flag}` 옵션은 값을 받지 않습니다"),
            Self::MissingValue(flag) => format!("`{flag}` 옵션에는 값이 필요합니다"),
            Self::NotACase(value) => format!(
                "`--case` 옵션의 값은 3, 효율성 테스트라면 e1, 도전이라면 c1 같은 번호여야 합니다: {value:?}"
            ),
            Self::NotANumber { flag, least, value } => {
                format!("`{flag}` 옵션의 값은 {least} 이상의 정수여야 합니다: {value:?}")
            }
            Self::NotAChoice { flag, choices, value } => {
                format!("`{flag}` 옵션의 값은 {} 중 하나여야 합니다: {value:?}", choices.join(", "))
            }
        }
    }
}
