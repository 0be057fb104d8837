//! 지폐 접기: a bill fits if its shorter side fits the wallet's shorter side, and its longer side the
//! longer. Until then, halve whichever side is the longer at that moment.
//!
//! Time O(log n) for a side of n; memory O(1).

pub fn solution(mut wallet: Vec<i32>, mut bill: Vec<i32>) -> i32 {
    // Both are kept as [shorter, longer].
    wallet.sort_unstable();
    bill.sort_unstable();

    let mut folds = 0;
    while bill[0] > wallet[0] || bill[1] > wallet[1] {
        bill[1] /= 2;
        bill.sort_unstable();
        folds += 1;
    }
    folds
}
