//! A copied page as tables, lines, headings and sections: what `new` and `draft` share.

pub mod blocks;
pub mod cell;
pub mod headings;
pub mod html;
pub mod labelled;
pub mod statement;
pub mod table;
