//! Reading a pasted file without its compiler.

use pretty_assertions::assert_eq;

use crate::driver::random::{Plan, Random};
use crate::languages::{LANGUAGES, ProgrammingLanguage};
use crate::problem::Rules;

const SAMPLES: &str = include_str!("../fixtures/pasted/leetcode.txt");

fn entry(file: &str, text: &str, leetcode: Option<&'static str>) -> Option<String> {
    let rules = Rules { leetcode, ..Rules::default() };
    ProgrammingLanguage::of(file).unwrap().parse(text, rules).entries.choose(1).ok()
}

#[test]
fn each_sample_has_its_entry_with_any_line_ends() {
    for sample in SAMPLES.split("\n=== ").skip(1) {
        let (file, text) = sample.split_once('\n').unwrap();
        let expected = match file {
            "wrapped.py" => "solution",
            "helpers.js" => "addAll",
            _ => "Solution.addAll",
        };
        for leetcode in [None, Some("add_all")] {
            for text in [text, &text.replace('\n', "\r\n")] {
                assert_eq!(entry(file, text, leetcode).as_deref(), Some(expected), "{file}");
            }
        }
    }
}

#[test]
fn scraps_of_any_language_give_tokens_that_lie_in_the_text() {
    let letters: Vec<char> = SAMPLES.chars().chain("\"'`\\/*#한R(".repeat(20).chars()).collect();
    for seed in 0..500 {
        let mut random = Random::following(Plan { seed, ..Plan::default() });
        let mut text = String::new();
        for _ in 0..8 {
            let start = random.int(0..=letters.len());
            text.extend(letters[start..].iter().take(random.int(0..=60)));
        }

        for language in &LANGUAGES {
            let parsed = language.parse(&text, Rules::default());
            assert!(parsed.tokens.iter().all(|it| text[it.offset..it.end()] == *it.text));
            assert!(parsed.tokens.windows(2).all(|pair| pair[0].end() <= pair[1].offset));
            assert!(parsed.functions.iter().all(|function| !function.arity().is_empty()));
        }
    }
}
