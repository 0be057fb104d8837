//! SLOW, BUT ACCEPTED: it searches a plain list for the number to delete.
//!
//! A third of a million deletions from a list of half a million take over 10¹¹ steps.

pub fn solution(operations: Vec<String>) -> Vec<i32> {
    let mut numbers: Vec<i32> = Vec::new();

    for operation in &operations {
        if let Some(number) = operation.strip_prefix("I ") {
            numbers.push(number.parse().expect("an integer follows `I`"));
            continue;
        }

        // The mistake: each deletion reads the whole list.
        let end = if operation == "D 1" { numbers.iter().max() } else { numbers.iter().min() };
        if let Some(index) = numbers.iter().position(|number| Some(number) == end) {
            numbers.swap_remove(index);
        }
    }

    match (numbers.iter().max(), numbers.iter().min()) {
        (Some(&greatest), Some(&least)) => vec![greatest, least],
        _ => vec![0, 0],
    }
}
