//! WRONG: it asks whether the bases agree on the value, and not on how it is written.
//!
//! 1 + 5 is six in every base, but that is "10" in base 6 and "6" in base 7.

struct Formula<'a> {
    left: &'a str,
    sign: &'a str,
    right: &'a str,
    result: &'a str,
}

impl<'a> Formula<'a> {
    fn parse(text: &'a str) -> Self {
        let words: Vec<&str> = text.split(' ').collect();
        Self { left: words[0], sign: words[1], right: words[2], result: words[4] }
    }

    fn is_erased(&self) -> bool {
        self.result == "X"
    }

    fn evaluate(&self, base: u32) -> u32 {
        let (left, right) = (read(self.left, base), read(self.right, base));
        if self.sign == "+" {
            left + right
        } else {
            left - right
        }
    }
}

pub fn solution(expressions: Vec<String>) -> Vec<String> {
    let formulas: Vec<Formula> = expressions.iter().map(|text| Formula::parse(text)).collect();
    let (erased, whole): (Vec<_>, Vec<_>) = formulas.into_iter().partition(Formula::is_erased);

    let highest_digit = digits(&expressions.concat()).max().unwrap_or(0);
    let bases: Vec<u32> = ((highest_digit + 1).max(2)..=9)
        .filter(|&base| whole.iter().all(|f| f.evaluate(base) == read(f.result, base)))
        .collect();

    let mut restored = Vec::new();
    for formula in &erased {
        let values: Vec<u32> = bases.iter().map(|&base| formula.evaluate(base)).collect();
        // The mistake: it is the digits that must agree.
        let is_certain = values.iter().all(|&value| value == values[0]);
        let result = if is_certain { write(values[0], bases[0]) } else { "?".to_string() };
        restored.push(format!("{} {} {} = {result}", formula.left, formula.sign, formula.right));
    }
    restored
}

fn digits(text: &str) -> impl Iterator<Item = u32> + '_ {
    text.chars().filter_map(|character| character.to_digit(10))
}

fn read(number: &str, base: u32) -> u32 {
    digits(number).fold(0, |value, digit| value * base + digit)
}

fn write(value: u32, base: u32) -> String {
    if value < base {
        value.to_string()
    } else {
        format!("{}{}", write(value / base, base), value % base)
    }
}
