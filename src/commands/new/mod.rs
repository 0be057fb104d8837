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
use crate::base::source::Source;
use crate::base::text::{Joined, Quoted};
use crate::commands::context::Context;
use crate::commands::starter;
use crate::grade::verdict::Status;
use crate::problem::toml;
use crate::problem::workspace::{CASES, Folder};
use crate::report::words::{IMPORTED, NEXT, Phrase, WROTE};
use crate::types::shape::Shape;
use crate::types::signature::Signature;
use crate::types::value::Value;

/// Something that was decided for the user, and that they are told of.
type Remark = (Phrase, Vec<String>);

/// A problem that is not written yet.
pub struct Draft {
    about: About,
    pub signature: Signature,
    /// Each example's arguments, then its result.
    rows: Vec<Vec<Value>>,
    remarks: Vec<Remark>,
}

impl Draft {
    pub fn read(page: &str, given: Option<Signature>) -> Result<Self> {
        let (blocks, mut remarks) = (blocks::split(page), Vec::new());
        let examples = examples::find(&blocks, given.as_ref(), &mut remarks)?;
        let (signature, rows) = typing::settle(examples, given, &mut remarks)?;
        Ok(Self { about: About::find(page, &blocks), signature, rows, remarks })
    }

    fn blank(signature: Signature) -> Self {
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
    let (options, console) = (context.options, context.console);
    let [name] = &options.problems[..] else {
        let fix = "write `judge new NAME --from FILE`, with quotes around a name that has spaces";
        return Err(Error::new("`judge new` takes one name", fix));
    };
    names::check_folder_name(name)?;
    let folder = context.workspace.folder(name);
    let given = options.signature.as_deref().map(prototype::parse).transpose()?;

    let draft = match &options.from {
        Some(path) => {
            let page = read(path)?;
            Draft::read(page.body(), given).map_err(|error| error.at(&page.label))?
        }
        None => Draft::blank(given.map_or_else(|| prototype::parse("int solution(int n)"), Ok)?),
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

    for (phrase, values) in remarks {
        console.warn(&console.say(*phrase, &values.iter().map(|it| it as _).collect::<Vec<_>>()));
    }
    texts.iter().try_for_each(|(file, _)| console.tell(WROTE, &[&folder.label(file)]))?;
    if !rows.is_empty() {
        let header =
            format!("solution({}) -> {}", Joined(&signature.parameters), signature.returns.text);
        console.tell(IMPORTED, &[&rows.len(), &header])?;
    }
    let to_fill = if rows.is_empty() { "solution.rs, cases.toml" } else { "solution.rs" };
    console.tell(NEXT, &[&to_fill, &format!("run {}", folder.argument())])?;
    Ok(Status::Passed)
}

fn read(path: &Path) -> Result<Source> {
    match path.to_str() {
        Some("-") => Source::read(io::stdin(), "standard input"),
        _ => Source::open(path, &path.to_string_lossy()),
    }
}

fn create(folder: &Folder, texts: &[(&str, String)]) -> Result<()> {
    let path = &folder.path;
    path.parent().map_or(Ok(()), fs::create_dir_all).map_err(Error::writing(path))?;
    fs::create_dir(path).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => {
            Error::new("the problem already exists", "choose another name").at(folder.label(""))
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
