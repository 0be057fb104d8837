//! 데이터 분석: turn each column's name into its index. Then filter by one column, and sort by another.
//!
//! Time O(n log n); memory O(n).

pub fn solution(
    mut data: Vec<Vec<i32>>,
    ext: String,
    val_ext: i32,
    sort_by: String,
) -> Vec<Vec<i32>> {
    let (filter_column, sort_column) = (column(&ext), column(&sort_by));
    data.retain(|row| row[filter_column] < val_ext);
    data.sort_by_key(|row| row[sort_column]);
    data
}

fn column(name: &str) -> usize {
    match name {
        "code" => 0,
        "date" => 1,
        "maximum" => 2,
        "remain" => 3,
        _ => unreachable!("there is no column {name}"),
    }
}
