//! A page cut into tables and the text between them.

/// Rows of cells, the header included.
pub type Table = Vec<Vec<String>>;

pub enum Block {
    Text(String),
    Table(Table),
}

impl Block {
    pub fn line(&self) -> Option<&str> {
        if let Self::Text(line) = self { Some(line.trim()) } else { None }
    }
}
