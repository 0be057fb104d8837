//! WRONG: it looks for the highest digit only left of the equals signs.
//!
//! "2 + 2 = 4" then seems to hold in base 3, which has no digit 4.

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

    // The mistake: the digits of the results bound the base too.
    let operands = erased.iter().chain(&whole).flat_map(|f| [f.left, f.right]);
    let highest_digit = operands.flat_map(digits).max().unwrap_or(0);
    let bases: Vec<u32> = ((highest_digit + 1).max(2)..=9)
        .filter(|&base| whole.iter().all(|f| f.evaluate(base) == read(f.result, base)))
        .collect();

    let mut restored = Vec::new();
    for formula in &erased {
        let results: Vec<String> =
            bases.iter().map(|&base| write(formula.evaluate(base), base)).collect();
        let is_certain = results.iter().all(|result| *result == results[0]);
        let result = if is_certain { results[0].as_str() } else { "?" };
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
