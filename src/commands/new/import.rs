//! What a page says, read and typed, before any file is written.

use super::about::About;
use super::prototype::Prototype;
use super::{blocks, examples, statement, typing};
use crate::base::error::Result;
use crate::base::message::{Language, Message, message};
use crate::base::text::Quoted;
use crate::problem::toml;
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
}

impl Import {
    pub fn read(page: &str, given: Option<Prototype>) -> Result<Self> {
        let page = &page.replace("\r\n", "\n").replace('\r', "\n");
        let blocks = blocks::split(page);
        let mut remarks = Vec::new();

        let examples = examples::find(&blocks, given.as_ref(), &mut remarks)?;
        let (signature, rows) = typing::settle(examples, given, &mut remarks)?;
        let lines = statement::lines(&blocks);
        Ok(Self { about: About::find(page, &blocks), signature, rows, lines, remarks })
    }

    /// Without a page. What the starter does not type is an `i32`.
    pub fn blank(given: Option<Prototype>) -> Self {
        let (names, signature) =
            given.map_or((vec!["n".into()], None), |it| (it.names, it.signature));
        let signature = signature.unwrap_or_else(|| {
            let ty = Type::from(Shape::I32);
            let parameters = names.into_iter().map(|name| Parameter { name, ty: ty.clone() });
            Signature { parameters: parameters.collect(), returns: ty }
        });
        Self {
            about: About::default(),
            signature,
            rows: Vec::new(),
            lines: Vec::new(),
            remarks: Vec::new(),
        }
    }

    pub fn cases_file(&self, language: Language) -> String {
        let mut text = String::new();
        for (key, value) in [("title", &self.about.title), ("url", &self.about.url)] {
            text.extend(value.as_ref().map(|value| format!("{key} = {}\n", Quoted(value))));
        }
        text += "# time_limit_ms = 10000\n# memory_limit_mb = 2048\n# any_order = false\n";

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
