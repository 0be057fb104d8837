//! Names for parameters and folders.

use crate::base::error::{Error, Result};
use crate::base::message::message;
use crate::base::text::Quoted;

const KEYWORDS: &str = "abstract as async await become box break const continue do dyn else enum \
    extern false final fn for gen if impl in let loop macro match mod move mut override priv pub \
    ref return static struct trait true try type typeof unsafe unsized use virtual where while yield";
/// Keywords that have no raw form.
const PATH_WORDS: [&str; 3] = ["crate", "self", "super"];

/// The name in a header such as `캐시크기(cacheSize)` or `n (개수)`.
pub fn in_header(header: &str) -> &str {
    let is_name = |part: &&str| {
        !part.is_empty() && part.chars().all(|it| it.is_ascii_alphanumeric() || it == '_')
    };
    header.split(['(', ')']).map(str::trim).find(is_name).unwrap_or(header)
}

/// Idiomatic and distinct Rust names. One with no ASCII name in it is `arg` and its number.
pub fn to_rust(names: &[&str]) -> Vec<String> {
    let mut taken: Vec<String> = Vec::new();
    for (index, name) in names.iter().enumerate() {
        let mut name = snake_case(in_header(name.trim_start_matches("r#")));
        if !name.trim_start_matches('_').starts_with(|first: char| first.is_ascii_alphabetic()) {
            name = format!("arg{}", index + 1);
        } else if KEYWORDS.split(' ').any(|keyword| keyword == name) {
            name.insert_str(0, "r#");
        } else if PATH_WORDS.contains(&&*name) {
            name.push('_');
        }
        while taken.contains(&name) {
            name = format!("{}{}", name.trim_start_matches("r#"), index + 1);
        }
        taken.push(name);
    }
    taken
}

fn snake_case(name: &str) -> String {
    let letters: Vec<char> = name.chars().take(64).collect();
    let mut snake = String::from(if name.starts_with('_') { "_" } else { "" });
    for (index, &letter) in letters.iter().enumerate() {
        let follows_capital = index > 0 && letters[index - 1].is_ascii_uppercase();
        let opens_word =
            !follows_capital || letters.get(index + 1).is_some_and(char::is_ascii_lowercase);
        let is_break = !letter.is_ascii_alphanumeric() || letter.is_ascii_uppercase() && opens_word;
        if is_break && !snake.is_empty() && !snake.ends_with('_') {
            snake.push('_');
        }
        snake.extend(letter.is_ascii_alphanumeric().then(|| letter.to_ascii_lowercase()));
    }
    snake.trim_end_matches('_').into()
}

/// A name must be one folder inside `problems/`, on every system that the repository is cloned to.
pub fn check_folder_name(name: &str) -> Result<()> {
    let stem = name.split('.').next().unwrap_or_default().to_lowercase();
    let is_device = match stem.split_at_checked(3) {
        Some(("com" | "lpt", number)) => matches!(number.as_bytes(), [b'1'..=b'9']),
        _ => matches!(&*stem, "con" | "prn" | "aux" | "nul"),
    };
    let has_bad_letter =
        name.contains(|it| crate::base::text::is_control(it) || "/\\:*?\"<>|".contains(it));
    if name.is_empty()
        || is_device
        || has_bad_letter
        || name.starts_with(['.', '-', ' '])
        || name.ends_with(['.', ' '])
    {
        let cause = message!(
            "{name} cannot be the name of a folder in problems/",
            "problems/ 안의 폴더 이름으로 쓸 수 없습니다: {name}",
            name = Quoted(name)
        );
        let fix = message!(
            "use letters, digits, spaces and hyphens, such as `life-game` or \"섬의 개수\"",
            "`life-game`, \"섬의 개수\"처럼 글자, 숫자, 공백, 하이픈만 쓰세요"
        );
        return Err(Error::new(cause, fix));
    }
    Ok(())
}
