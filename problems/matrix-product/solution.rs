//! 행렬의 곱셈: an entry of the product pairs a row of the first matrix with a column of the
//! second, and adds up the products of the pairs.
//!
//! Time O(rows × shared × cols); memory O(rows × cols).

pub fn solution(arr1: Vec<Vec<i32>>, arr2: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    let (rows, shared, cols) = (arr1.len(), arr2.len(), arr2[0].len());
    let mut product = vec![vec![0; cols]; rows];
    for row in 0..rows {
        for col in 0..cols {
            product[row][col] = (0..shared).map(|k| arr1[row][k] * arr2[k][col]).sum();
        }
    }
    product
}
