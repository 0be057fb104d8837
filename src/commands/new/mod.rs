//! `judge new`: from whatever was copied to a folder that is ready to solve.
//!
//! text → `html` → `blocks` → `examples` (cells as text) → `typing` (values) → the files.

mod about;
mod blocks;
mod cell;
mod examples;
mod html;
mod labelled;
mod names;
pub mod prototype;
mod typing;

use std::path::Path;
use std::{fs, io};

use about::About;

use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::message::{Message, message};
use crate::base::source::Source;
use crate::base::text::{Joined, Quoted};
use crate::commands::context::{Context, next_step, wrote};
use crate::commands::new::prototype::Prototype;
use crate::commands::starter;
use crate::grade::verdict::Status;
use crate::problem::toml;
use crate::problem::workspace::{CASES, Folder};
use crate::types::shape::Shape;
use crate::types::signature::{Parameter, Signature, Type};
use crate::types::value::Value;

/// A problem that is not written yet.
pub struct Draft {
    about: About,
    pub signature: Signature,
    /// Each example's arguments, then its result.
    rows: Vec<Vec<Value>>,
    /// What was decided for the user, and that they are told of.
    remarks: Vec<Message>,
}

impl Draft {
    pub fn read(page: &str, given: Option<Prototype>) -> Result<Self> {
        let blocks = blocks::split(page);
        let mut remarks = Vec::new();
        let examples = examples::find(&blocks, given.as_ref(), &mut remarks)?;
        let (signature, rows) = typing::settle(examples, given, &mut remarks)?;
        Ok(Self { about: About::find(page, &blocks), signature, rows, remarks })
    }

    fn blank(given: Option<Prototype>) -> Self {
        let Prototype { names, signature } =
            given.unwrap_or(Prototype { names: vec!["n".into()], signature: None });
        let signature = signature.unwrap_or_else(|| {
            let ty = Type::from(Shape::I32);
            let parameters = names.into_iter().map(|name| Parameter { name, ty: ty.clone() });
            Signature { parameters: parameters.collect(), returns: ty }
        });
        Self { about: About::default(), signature, rows: Vec::new(), remarks: Vec::new() }
    }

    pub fn cases_file(&self) -> String {
        let Self { about, signature, rows, .. } = self;
        let mut text = String::new();
        for (key, value) in [("title", &about.title), ("url", &about.url)] {
            text.extend(value.as_ref().map(|value| format!("{key} = {}\n", Quoted(value))));
        }
        text += "# time_limit_ms = 10000\n# memory_limit_mb = 2048\n# any_order = false\n";
        let case = |row: &[Value]| {
            let pairs = signature.keys().map(String::from).zip(row.to_vec());
            toml::write::case(&pairs.collect::<Vec<_>>())
        };
        if rows.is_empty() {
            text +=
                "\n# A case has a line for each parameter of `solution`, and one for its result.\n";
            text += "# Replace this one with the problem's examples, each under its own header.\n";
            text += &case(&signature.shapes().map(placeholder).collect::<Vec<_>>());
        }
        text.extend(rows.iter().map(|row| format!("\n{}", case(row))));
        text
    }
}

pub fn new(context: &Context) -> Result<Status> {
    let Context { options, console, .. } = context;
    let [name] = &options.problems[..] else {
        let cause =
            message!("`judge new` takes one name", "`judge new` 명령은 이름을 하나 받습니다");
        let fix = message!(
            "write `judge new NAME --from FILE`, with quotes around a name that has spaces",
            "`judge new 이름 --from 파일`처럼 쓰세요. 공백이 든 이름은 따옴표로 감쌉니다"
        );
        return Err(Error::new(cause, fix));
    };
    names::check_folder_name(name)?;
    let folder = context.workspace.folder(name);
    let given = options.signature.as_deref().map(prototype::parse).transpose()?;

    let draft = match &options.from {
        Some(path) => {
            let page = read(path)?;
            Draft::read(page.body(), given).map_err(|error| error.at(&page.label))?
        }
        None => Draft::blank(given),
    };
    let Draft { about, signature, rows, remarks } = &draft;
    let texts = [
        (
            "solution.rs",
            starter::solution("The idea, then its cost in time and memory.", signature),
        ),
        (CASES, draft.cases_file()),
        ("README.md", about.readme(name)),
    ];
    create(&folder, &texts)?;

    remarks.iter().for_each(|remark| console.warn(remark.clone()));
    for (file, _) in &texts {
        console.tell(wrote(folder.label(file)))?;
    }
    if !rows.is_empty() {
        let header =
            format!("solution({}) -> {}", Joined(&signature.parameters), signature.returns.text);
        console.tell(message!(
            "Examples read: {count}, for {header}",
            "예제 {count}개: {header}",
            count = rows.len(),
            header
        ))?;
    }
    let to_fill = if rows.is_empty() { "solution.rs, cases.toml" } else { "solution.rs" };
    console.tell(next_step(to_fill, format!("run {}", folder.argument())))?;
    Ok(Status::Passed)
}

fn read(path: &Path) -> Result<Source> {
    match path.to_str() {
        Some("-") => Source::read(io::stdin(), "<stdin>"),
        _ => Source::open(path, &path.to_string_lossy()),
    }
}

fn create(folder: &Folder, texts: &[(&str, String)]) -> Result<()> {
    let path = &folder.path;
    path.parent().map_or(Ok(()), fs::create_dir_all).map_err(Error::writing(path))?;
    fs::create_dir(path).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => {
            let cause = message!("the problem already exists", "이미 있는 문제입니다");
            Error::new(cause, message!("choose another name", "다른 이름을 고르세요"))
                .at(folder.label(""))
        }
        _ => Error::writing(path)(error),
    })?;
    let written =
        texts.iter().try_for_each(|(file, text)| files::create(&path.join(file), text).map(drop));
    written.inspect_err(|_| drop(fs::remove_dir_all(path)))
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
