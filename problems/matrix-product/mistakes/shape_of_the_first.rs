//! WRONG: it gives the product the shape of the first matrix.
//!
//! That holds only if the second matrix is square, as it is in both examples.

pub fn solution(arr1: Vec<Vec<i32>>, arr2: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    // The mistake: the product has as many columns as `arr2`.
    let (rows, cols) = (arr1.len(), arr1[0].len());
    let mut product = vec![vec![0; cols]; rows];
    for row in 0..rows {
        for col in 0..cols {
            product[row][col] = (0..arr2.len()).map(|k| arr1[row][k] * arr2[k][col]).sum();
        }
    }
    product
}
