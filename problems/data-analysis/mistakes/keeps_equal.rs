//! WRONG: it also keeps the rows whose value equals `val_ext`.
//!
//! Only smaller values count. The example has no equal one.

const COLUMNS: [&str; 4] = ["code", "date", "maximum", "remain"];

pub fn solution(
    mut data: Vec<Vec<i32>>,
    ext: String,
    val_ext: i32,
    sort_by: String,
) -> Vec<Vec<i32>> {
    let column = |name: &str| COLUMNS.iter().position(|&other| other == name).unwrap();
    let (filter_column, sort_column) = (column(&ext), column(&sort_by));
    // The mistake: `<=` in place of `<`.
    data.retain(|row| row[filter_column] <= val_ext);
    data.sort_by_key(|row| row[sort_column]);
    data
}
