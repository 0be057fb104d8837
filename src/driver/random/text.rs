//! Strings, and the small pools of letters or names that make their parts repeat.

use std::ops::RangeInclusive;

use super::Random;

/// A repeat that can vary by more than this is a `size`, and so is short in small inputs.
const SHORT_REPEAT: usize = 24;

#[derive(Clone, Copy)]
enum Layout {
    Any,
    /// A letter mostly repeats the one before it.
    Runs,
    /// The first few letters, again and again.
    Periodic,
    Palindrome,
    Sorted,
}

const LAYOUTS: [Layout; 9] = {
    use Layout::*;
    [Any, Any, Any, Any, Runs, Runs, Periodic, Palindrome, Sorted]
};

impl Random {
    /// A pool to `pick` from: all the options, up to three of them, or all with one far more likely
    /// than the rest. The first option is favoured most often.
    #[track_caller]
    pub fn few<T: Clone>(&mut self, options: &[T]) -> Vec<T> {
        let mut pool = Vec::new();
        for &at in &self.few_indices(options.len()) {
            pool.push(options[at].clone());
        }
        pool
    }

    /// `length` characters of `alphabet`, or of a [few](Self::few) of its characters. They may be in
    /// no order, in runs, periodic, sorted, or a palindrome.
    #[track_caller]
    pub fn text(&mut self, length: usize, alphabet: &str) -> String {
        let letters: Vec<char> = alphabet.chars().collect();
        let pool = self.few_indices(letters.len());
        let layout = self.pick(&LAYOUTS);
        let period = 2 + self.roll_index(3);

        let mut rolled: Vec<usize> = Vec::with_capacity(length);
        for at in 0..length {
            rolled.push(match layout {
                Layout::Runs if at > 0 && self.roll_index(period) > 0 => rolled[at - 1],
                Layout::Periodic if at >= period => rolled[at - period],
                Layout::Palindrome if 2 * at >= length => rolled[length - 1 - at],
                _ => pool[self.roll_index(pool.len())],
            });
        }
        if matches!(layout, Layout::Sorted) {
            rolled.sort_unstable();
        }

        let mut rolled = rolled.into_iter();
        let letter = |random: &mut Self| {
            letters[random.choose_index(rolled.next().unwrap_or(0), letters.len())]
        };
        self.vec(length, letter).into_iter().collect()
    }

    /// A string that matches a pattern, such as `[A-Z][a-z]{0,9} (IN|OUT)`. A pattern has classes
    /// `[a-z_]`, groups `(a|b)`, and the repeats `{3}`, `{1,9}` and `?`. Any other character stands
    /// for itself, as does any character after `\`.
    #[track_caller]
    pub fn pattern(&mut self, pattern: &str) -> String {
        let mut text = String::new();
        self.write_one_of(&pattern.chars().collect::<Vec<_>>(), &mut text);
        text
    }

    /// A time such as `09:30`, from a range of minutes since midnight.
    #[track_caller]
    pub fn clock(&mut self, minutes: RangeInclusive<usize>) -> String {
        let minutes = self.int(minutes);
        format!("{:02}:{:02}", minutes / 60, minutes % 60)
    }

    #[track_caller]
    fn few_indices(&mut self, count: usize) -> Vec<usize> {
        assert!(count > 0, "there is nothing to pick from");
        let kind = self.index(8);
        let mut some: Vec<usize> = (0..3).map(|_| self.roll_index(count)).collect();
        if self.roll_index(2) == 0 {
            some[0] = 0;
        }

        match kind {
            0..=2 => (0..count).collect(),
            3 => some,
            4 => some[..2].to_vec(),
            5 | 6 => (0..count).chain(vec![some[0]; 2 * count]).collect(),
            _ => some[..1].to_vec(),
        }
    }

    #[track_caller]
    fn write_one_of(&mut self, pattern: &[char], text: &mut String) {
        let mut choices = Vec::new();
        let (mut start, mut at) = (0, 0);
        while at < pattern.len() {
            if pattern[at] == '|' {
                choices.push(&pattern[start..at]);
                start = at + 1;
            }
            at += item_length(&pattern[at..]);
        }
        choices.push(&pattern[start..]);

        let mut rest = if let [only] = choices[..] { only } else { self.pick(&choices) };
        while !rest.is_empty() {
            let (item, after) = rest.split_at(item_length(rest));
            let (least, most, after) = repeat(after);
            let count = match most - least {
                0 => least,
                1..=SHORT_REPEAT => self.int(least..=most),
                _ => self.size(least..=most),
            };
            self.write_item(item, count, text);
            rest = after;
        }
    }

    #[track_caller]
    fn write_item(&mut self, item: &[char], count: usize, text: &mut String) {
        match *item {
            ['[', ref class @ .., ']'] => *text += &self.string(count, &letters_of(class)),
            ['(', ref group @ .., ')'] => {
                self.vec(count, |random| random.write_one_of(group, text));
            }
            [mark @ ('*' | '+' | '?' | '{' | ')' | ']' | '\\')] => {
                panic!("a pattern has a stray `{mark}`: put `\\` before it, or repeat with {{1,9}}")
            }
            [.., letter] => text.extend(vec![letter; count]),
            [] => {}
        }
    }
}

/// The length of the character, class or group that the pattern starts with.
#[track_caller]
fn item_length(pattern: &[char]) -> usize {
    let close = match pattern {
        ['\\', _, ..] => return 2,
        ['[', ..] => ']',
        ['(', ..] => ')',
        _ => return 1,
    };
    let mut at = 1;
    while at < pattern.len() && pattern[at] != close {
        let is_plain = close == ']' && pattern[at] != '\\';
        at += if is_plain { 1 } else { item_length(&pattern[at..]) };
    }
    assert!(at < pattern.len(), "a pattern lacks its `{close}`");
    at + 1
}

/// The least and most of the repeat that the pattern starts with, and what follows it.
#[track_caller]
fn repeat(pattern: &[char]) -> (usize, usize, &[char]) {
    let end = match pattern {
        ['?', rest @ ..] => return (0, 1, rest),
        ['{', ..] => pattern.iter().position(|&it| it == '}').expect("a pattern lacks its `}`"),
        _ => return (1, 1, pattern),
    };
    let inside: String = pattern[1..end].iter().collect();
    let (least, most) = inside.split_once(',').unwrap_or((&inside, &inside));
    match (least.trim().parse(), most.trim().parse()) {
        (Ok(least), Ok(most)) if least <= most => (least, most, &pattern[end + 1..]),
        _ => panic!("a pattern has the repeat {{{inside}}}: write it like {{3}} or {{1,9}}"),
    }
}

#[track_caller]
fn letters_of(mut class: &[char]) -> String {
    assert!(!class.starts_with(&['^']), "a pattern cannot negate a class: list its characters");
    let mut letters = String::new();
    loop {
        let (first, last, rest) = match *class {
            ['\\', letter, ref rest @ ..] => (letter, letter, rest),
            [first, '-', last, ref rest @ ..] => (first, last, rest),
            [letter, ref rest @ ..] => (letter, letter, rest),
            [] => return letters,
        };
        assert!(first <= last, "a pattern has the empty range {first}-{last}");
        letters.extend(first..=last);
        class = rest;
    }
}
