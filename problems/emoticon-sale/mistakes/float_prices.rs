//! WRONG: it works out sale prices in floating point, and cuts off the fraction.
//!
//! 0.7 has no exact binary form. 700 at 30% off comes to 489.99999999999994, which is cut to 489.

const DISCOUNTS: [i32; 4] = [10, 20, 30, 40];

/// Outcomes compare field by field, so subscribers come first and sales break ties.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Outcome {
    subscribers: i32,
    sales: i32,
}

pub fn solution(users: Vec<Vec<i32>>, emoticons: Vec<i32>) -> Vec<i32> {
    let best = best_outcome(&users, &emoticons, &vec![0; users.len()]);
    vec![best.subscribers, best.sales]
}

/// Tries every discount on the `undecided` prices. `bills` covers the emoticons before them.
fn best_outcome(users: &[Vec<i32>], undecided: &[i32], bills: &[i32]) -> Outcome {
    let Some((price, rest)) = undecided.split_first() else {
        return settle(users, bills);
    };

    let mut best = Outcome::default();
    let mut new_bills = bills.to_vec();
    for discount in DISCOUNTS {
        // The mistake: a product that falls just short of a whole number loses a won.
        let sale_price = (f64::from(*price) * (1.0 - f64::from(discount) / 100.0)) as i32;

        new_bills.copy_from_slice(bills);
        for (user, bill) in users.iter().zip(&mut new_bills) {
            let wanted_discount = user[0];
            if discount >= wanted_discount {
                *bill += sale_price;
            }
        }
        best = best.max(best_outcome(users, rest, &new_bills));
    }
    best
}

fn settle(users: &[Vec<i32>], bills: &[i32]) -> Outcome {
    let mut outcome = Outcome::default();
    for (user, &bill) in users.iter().zip(bills) {
        let threshold = user[1];
        if bill >= threshold {
            outcome.subscribers += 1;
        } else {
            outcome.sales += bill;
        }
    }
    outcome
}
