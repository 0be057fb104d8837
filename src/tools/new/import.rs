//! What a page says, read and typed, before any file is written.

use super::about::About;
use super::{examples, kinds, rows, stdio, typing};
use crate::base::error::Result;
use crate::base::message::{Language, Message, message};
use crate::base::text::Quoted;
use crate::problem::toml;
use crate::tools::page::table::Block;
use crate::tools::page::{blocks, statement};
use crate::tools::starter;
use crate::tools::starter::prototype::{self, Prototype};
use crate::types::shape::Shape;
use crate::types::signature::{Parameter, Signature, Type};
use crate::types::value::Value;

pub struct Import {
    pub about: About,
    pub signature: Signature,
    /// Each example's arguments, then its result.
    pub rows: Vec<Vec<Value>>,
    /// The whole page, for its statement and its limits.
    pub lines: Vec<String>,
    /// What was decided for the user, and that they are told of.
    pub remarks: Vec<Message>,
    /// Lines for the top of `cases.toml`.
    settings: Vec<String>,
}

impl Import {
    /// A starter that could not be read is an error, unless the page needs none.
    pub fn read(page: &str, given: Result<Option<Prototype>>) -> Result<Self> {
        let page = &page.replace("\r\n", "\n").replace('\r', "\n");
        let (page, editor) = split_off_editor(page);
        let blocks = blocks::split(page);
        kinds::refuse_design(
            &page.lines().filter(|it| !it.trim().is_empty()).map(String::from).collect::<Vec<_>>(),
        )?;

        let lines = statement::lines(&blocks);
        let copied =
            prototype::on_page(&(lines.join("\n") + editor)).filter(|_| matches!(given, Ok(None)));
        let is_copied = copied.is_some();
        let given = given.map(|given| given.or(copied));

        let mut import = Self::blank(given.clone().unwrap_or_default());
        import.about = About::find(page, &blocks);
        import.lines = lines;
        if is_copied {
            import.remarks.push(message!(
                "The types are those of the starter code on the page. --signature gives others.",
                "페이지에 있는 시작 코드의 타입을 썼습니다. 바꾸려면 --signature 옵션을 쓰세요."
            ));
        }

        // Where there are blocks of input and output, a table under no heading is not the examples.
        let has_table = || !matches!(rows::under_heading(&blocks, None), Ok(None));
        let as_function = if stdio::is_surely_a_program(page) && !has_table() {
            Err(examples::no_examples())
        } else {
            given.and_then(|given| import.read_function(&blocks, given))
        };
        let Err(error) = as_function else { return Ok(import) };

        let mut remarks = Vec::new();
        let rows = stdio::examples(page, &mut remarks)?.ok_or(error)?;
        Ok(import.reading_stdin(rows, remarks))
    }

    fn read_function(&mut self, blocks: &[Block], given: Option<Prototype>) -> Result<()> {
        let examples = examples::find(blocks, given.as_ref(), &mut self.remarks)?;
        if given.as_ref().is_none_or(|it| it.signature.is_none()) {
            kinds::refuse_nodes(&examples, &self.lines)?;
        }

        let results = examples.result.cells.clone();
        let (signature, rows) = typing::settle(examples, given, &mut self.remarks)?;
        for (setting, remark) in kinds::settings(&self.lines, &signature.returns.shape, &results) {
            self.settings.push(setting);
            self.remarks.push(remark);
        }
        self.signature = signature;
        self.rows = rows;
        Ok(())
    }

    fn reading_stdin(self, rows: Vec<Vec<Value>>, mut remarks: Vec<Message>) -> Self {
        remarks.push(message!(
            "This program reads stdin: `solution` takes all of it, and returns what it would print.",
            "표준 입력을 읽는 문제입니다. `solution` 함수는 입력 전체를 받아 출력할 내용을 반환합니다."
        ));
        let signature =
            Signature::new(&["input"], ["String"; 2].into_iter()).expect("strings are supported");
        Self { signature, rows, remarks, settings: vec!["stdio = true".into()], ..self }
    }

    /// Without a page. What the starter does not type is an `i32`.
    pub fn blank(given: Option<Prototype>) -> Self {
        let settings = Vec::from_iter(given.as_ref().and_then(for_leetcode));
        let (names, signature) =
            given.map_or((vec!["n".into()], None), |it| (it.names, it.signature));
        let signature = signature.unwrap_or_else(|| {
            let ty = Type::from(Shape::I32);
            let parameters = names.into_iter().map(|name| Parameter { name, ty: ty.clone() });
            Signature { parameters: parameters.collect(), returns: ty, changes: None }
        });
        Self {
            about: About::default(),
            signature,
            rows: Vec::new(),
            lines: Vec::new(),
            remarks: Vec::new(),
            settings,
        }
    }

    pub fn cases_file(&self, language: Language) -> String {
        let mut text = String::new();
        for (key, value) in [("title", &self.about.title), ("url", &self.about.url)] {
            text.extend(value.as_ref().map(|value| format!("{key} = {}\n", Quoted(value))));
        }
        text.extend(self.settings.iter().map(|setting| format!("{setting}\n")));
        if !self.rows.is_empty() {
            text += &format!("examples = {}\n", self.rows.len());
        }
        text += "# time_limit_ms = 10000\n# memory_limit_mb = 2048\n";
        if !text.contains("\nany_order") && !text.starts_with("any_order") {
            text += "# any_order = false\n";
        }

        if self.rows.is_empty() {
            let advice = message!(
                "\n# A case has a line for each parameter of `solution`, and one for its result.\n\
                 # Replace this one with the problem's examples, each under its own header.\n",
                "\n# 케이스에는 `solution`의 매개변수와 결과를 한 줄씩 적습니다.\n\
                 # 이 케이스를 문제의 예제로 바꾸고, 예제마다 헤더를 따로 쓰세요.\n"
            );
            text += &advice.render(language);
            text += &self.case(self.signature.shapes().map(placeholder).collect());
        }
        for row in &self.rows {
            text += &format!("\n{}", self.case(row.clone()));
        }
        text
    }

    fn case(&self, row: Vec<Value>) -> String {
        let pairs: Vec<_> = self.signature.keys().map(String::from).zip(row).collect();
        toml::write::table("case", &pairs)
    }
}

/// The site's editor follows the problem, under a tab such as `Solution.java`. Its line numbers
/// would pass for rows of the examples.
fn split_off_editor(page: &str) -> (&str, &str) {
    let is_tab = |line: &str| {
        let name = line.trim().to_lowercase();
        name.strip_prefix("solution.")
            .is_some_and(|it| ["java", "cpp", "c", "py", "js"].contains(&it))
    };
    let mut line_ends = page.match_indices('\n').map(|(at, _)| at);
    let tab = line_ends.rfind(|&at| page[at + 1..].lines().next().is_some_and(is_tab));
    // A file name above the examples is part of the statement.
    page.split_at(tab.filter(|&at| !page[at..].contains("입출력 예")).unwrap_or(page.len()))
}

/// A function that is not called `solution` is LeetCode's, and the export needs to know it.
fn for_leetcode(given: &Prototype) -> Option<String> {
    let function = match &given.signature {
        Some(signature) => format!("fn {}", starter::header(&given.function, signature)),
        None => given.function.clone(),
    };
    (given.function != "solution").then(|| format!("leetcode = {}", Quoted(&function)))
}

fn placeholder(shape: &Shape) -> Value {
    match shape {
        Shape::Int(_) | Shape::F32 | Shape::F64 => Value::int(0),
        Shape::Bool => Value::Bool(false),
        Shape::Char | Shape::Text => Value::Text("a".into()),
        _ => {
            let items = shape.items().take(shape.length().unwrap_or(1).min(1000));
            Value::List(items.map(placeholder).collect())
        }
    }
}
