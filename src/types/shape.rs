//! The types that a solution may take and return, without their borrows.

use std::fmt::{self, Display};

use super::tokens::{self, Kind, Token};
use crate::base::error::Error;
use crate::base::message::{Message, message};
use crate::base::text::Joined;

/// The fix for a signature that the judge cannot call.
pub fn supported() -> Message {
    message!(
        "`fn solution` takes one to eight named parameters and returns a value, or \
         changes its one `&mut` parameter; the supported \
         types are integers, f32, f64, bool, char, String and &str, and Vec<T>, &[T], [T; N], \
         tuples and references of those",
        "`fn solution` 함수는 이름 있는 매개변수 1~8개를 받고 값을 반환하거나, 하나뿐인 `&mut` \
         매개변수를 바꿔야 합니다. 쓸 수 있는 \
         타입은 정수, f32, f64, bool, char, String, &str 그리고 이들의 Vec<T>, &[T], [T; N], \
         튜플, 참조입니다"
    )
}

/// For one of LeetCode's kinds of problem that Programmers does not have.
pub fn unsupported_kind(kind: Message) -> Error {
    let cause =
        message!("problems with {kind} are not supported", "{kind} 문제는 지원하지 않습니다", kind);
    let fix = message!(
        "solve this one on the site; the judge takes one function over numbers, strings and lists",
        "이 문제는 사이트에서 푸세요. 채점기는 수, 문자열, 배열을 다루는 함수 하나만 받습니다"
    );
    Error::new(cause, fix)
}

pub const LINKED_LISTS: Message = message!("linked lists", "연결 리스트");
pub const TREES: Message = message!("trees of nodes", "노드로 된 트리");
pub const DESIGN_CLASSES: Message = message!("a class to design", "클래스 설계");

/// The kind of problem that a type of nodes in `code` belongs to.
pub fn kind_of_nodes(code: &str) -> Option<Message> {
    tokens::code(code).iter().find_map(|token| match token.text {
        "ListNode" => Some(LINKED_LISTS),
        "TreeNode" => Some(TREES),
        "Node" => Some(message!(
            "linked lists, trees or graphs of nodes",
            "노드로 된 연결 리스트, 트리, 그래프"
        )),
        _ => None,
    })
}

const DEEPEST_NESTING: usize = 128;

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Int(IntType),
    F32,
    F64,
    Bool,
    Char,
    Text,
    List(Box<Shape>),
    Array(Box<Shape>, usize),
    Tuple(Vec<Shape>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct IntType {
    pub name: &'static str,
    pub min: i128,
    pub max: i128,
}

macro_rules! int_types {
    ($($int:ident)*) => {
        [$(IntType { name: stringify!($int), min: $int::MIN as i128, max: $int::MAX as i128 }),*]
    };
}

const INT_TYPES: [IntType; 11] = int_types!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 usize);

impl Shape {
    pub const I32: Self = Self::Int(INT_TYPES[2]);
    pub const USIZE: Self = Self::Int(INT_TYPES[10]);

    /// Reads a Rust type, with or without paths such as `alloc::vec::`.
    pub fn parse(text: &str) -> Option<Self> {
        Self::from_tokens(&tokens::code(text), 0)
    }

    fn from_tokens(tokens: &[Token], nesting: usize) -> Option<Self> {
        if nesting > DEEPEST_NESTING {
            return None;
        }
        let tokens = without_borrows_and_path(tokens);
        let texts: Vec<&str> = tokens.iter().map(|token| token.text).collect();
        let last = tokens.len().checked_sub(1)?;

        let inner = |tokens| Self::from_tokens(tokens, nesting + 1);
        Some(match texts[..] {
            [name] => Self::named(name)?,
            ["Vec", "<", .., ">"] => Self::List(inner(&tokens[2..last])?.into()),
            ["[", .., ";", length, "]"] => {
                Self::Array(inner(&tokens[1..last - 2])?.into(), length.parse().ok()?)
            }
            ["[", .., "]"] => Self::List(inner(&tokens[1..last])?.into()),
            ["(", _, .., ")"] => {
                let items = tokens::split_list(&tokens[1..last]);
                Self::Tuple(items.into_iter().map(inner).collect::<Option<_>>()?)
            }
            _ => return None,
        })
    }

    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "f32" => Self::F32,
            "f64" => Self::F64,
            "bool" => Self::Bool,
            "char" => Self::Char,
            "String" | "str" => Self::Text,
            // Values are held as `i128`, so the upper half of `u128` is out of reach.
            "u128" => Self::Int(IntType { name: "u128", min: 0, max: i128::MAX }),
            _ => Self::Int(INT_TYPES.into_iter().find(|int| int.name == name)?),
        })
    }

    /// The shapes of the items of a tuple; for a list or an array, its item's without end.
    pub fn items(&self) -> impl Iterator<Item = &Shape> {
        (0..).map_while(move |index| match self {
            Self::List(item) | Self::Array(item, _) => Some(&**item),
            Self::Tuple(items) => items.get(index),
            _ => None,
        })
    }

    pub fn has_items(&self) -> bool {
        self.items().next().is_some()
    }

    /// The number of items, where the type fixes it.
    pub fn length(&self) -> Option<usize> {
        match self {
            Self::Array(_, length) => Some(*length),
            Self::Tuple(items) => Some(items.len()),
            _ => None,
        }
    }

    /// Whether it is a row of `char`s, which files and reports write as one string.
    pub fn is_letters(&self) -> bool {
        matches!(self, Self::List(item) | Self::Array(item, _) if **item == Self::Char)
    }

    pub fn has_floats(&self) -> bool {
        match self {
            Self::List(item) | Self::Array(item, _) => item.has_floats(),
            Self::Tuple(items) => items.iter().any(Self::has_floats),
            _ => matches!(self, Self::F32 | Self::F64),
        }
    }
}

/// `Vec<u8>` for `&'a mut alloc::vec::Vec<u8>`.
fn without_borrows_and_path<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    let borrows =
        tokens.iter().take_while(|it| matches!(it.text, "&" | "mut") || it.kind == Kind::Lifetime);
    let owned = &tokens[borrows.count()..];

    let path = owned.iter().take_while(|it| it.kind == Kind::Word || it.text == ":");
    &owned[path.count().saturating_sub(1)..]
}

/// The owned Rust type.
impl Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Int(int) => f.write_str(int.name),
            Self::F32 => f.write_str("f32"),
            Self::F64 => f.write_str("f64"),
            Self::Bool => f.write_str("bool"),
            Self::Char => f.write_str("char"),
            Self::Text => f.write_str("String"),
            Self::List(item) => write!(f, "Vec<{item}>"),
            Self::Array(item, length) => write!(f, "[{item}; {length}]"),
            Self::Tuple(items) if items.len() == 1 => write!(f, "({},)", items[0]),
            Self::Tuple(items) => write!(f, "({})", Joined(items)),
        }
    }
}
