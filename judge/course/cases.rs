//! What the judge's JSON leaves out of a `cases.toml`. The course writes these keys on one line each.

const DEFAULT_LIMIT_MS: f64 = 10_000.0;
/// Each heading, with the name of its group in JSON.
const GROUPS: [(&str, &str); 3] =
    [("[[case]]", "accuracy"), ("[[efficiency]]", "efficiency"), ("[[challenge]]", "challenge")];

#[derive(Default)]
pub struct Table {
    pub line: usize,
    group: &'static str,
    entries: Vec<(String, String)>,
}

impl Table {
    /// The value as it is written.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.entries.iter().find(|(own, _)| own == key).map(|(_, value)| value.as_str())
    }

    /// The names and numbers in a value, such as `kit` and `3` in `{ kit = 3 }`.
    pub fn words(&self, key: &str) -> Vec<&str> {
        let value = self.get(key).and_then(|value| value.split('#').next()).unwrap_or_default();
        let words = value.split(|letter: char| !letter.is_alphanumeric() && !"-_".contains(letter));
        words.filter(|word| !word.is_empty()).collect()
    }

    pub fn number<T: std::str::FromStr>(&self, key: &str) -> Option<T> {
        self.words(key).first()?.replace('_', "").parse().ok()
    }
}

pub struct Cases {
    pub text: String,
    pub top: Table,
    pub tables: Vec<Table>,
}

impl Cases {
    pub fn parse(text: String) -> Self {
        let (mut top, mut tables) = (Table::default(), Vec::new());
        for (content, line) in text.lines().map(str::trim).zip(1..) {
            if let Some(&(_, group)) = GROUPS.iter().find(|it| content.starts_with(it.0)) {
                tables.push(Table { line, group, entries: Vec::new() });
            } else if let Some((key, value)) = content.split_once('=') {
                let table = tables.last_mut().unwrap_or(&mut top);
                table.entries.push((key.trim().into(), value.trim().into()));
            }
        }
        Self { text, top, tables }
    }

    pub fn examples(&self) -> usize {
        self.top.number("examples").unwrap_or(0)
    }

    /// `number` counts from 1 within the group.
    pub fn limit_ms(&self, group: &str, number: usize) -> f64 {
        let case = self.tables.iter().filter(|table| table.group == group).nth(number - 1);
        let mut tables = case.into_iter().chain([&self.top]);
        tables.find_map(|table| table.number("time_limit_ms")).unwrap_or(DEFAULT_LIMIT_MS)
    }
}
