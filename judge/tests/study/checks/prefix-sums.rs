use crate::support::for_seeds;

#[test]
fn a_range_has_the_sum_of_its_items() {
    assert_eq!(range_sums(&[3, 1, 4, 1, 5], &[(1, 4)]), [6]);
    for_seeds(|random| {
        let numbers = random.numbers(0..9, -9..10);
        let ranges = random.list(1..5, |random| random.span(numbers.len()));
        let sums = ranges.iter().map(|&(from, to)| numbers[from..to].iter().sum());
        assert_eq!(range_sums(&numbers, &ranges), sums.collect::<Vec<i64>>());
    });
}

#[test]
fn marks_add_what_a_loop_adds() {
    assert_eq!(add_to_ranges(5, &[(1, 4, 2), (3, 5, 5)]), [0, 2, 2, 7, 5]);
    for_seeds(|random| {
        let n = random.size(0..9);
        let (mut values, mut additions) = (vec![0; n], Vec::new());
        for amount in random.numbers(0..5, -9..10) {
            let (from, to) = random.span(n);
            values[from..to].iter_mut().for_each(|value| *value += amount);
            additions.push((from, to, amount));
        }
        assert_eq!(add_to_ranges(n, &additions), values, "{additions:?}");
    });
}

#[test]
fn a_rectangle_has_the_sum_of_its_cells() {
    for_seeds(|random| {
        let cols = random.size(1..6);
        let grid = random.list(1..6, |random| random.numbers(cols..cols + 1, -9..10));
        let ((top, bottom), (left, right)) = (random.span(grid.len()), random.span(cols));
        let sum: i64 = grid[top..bottom].iter().flat_map(|row| &row[left..right]).sum();
        assert_eq!(rectangle_sum(&grid_prefix(&grid), top..bottom, left..right), sum, "{grid:?}");
    });
}

#[test]
fn four_marks_fill_a_rectangle() {
    for_seeds(|random| {
        let ((top, bottom), (left, right)) = (random.span(4), random.span(4));
        let mut marks = vec![vec![0; 5]; 5];
        for (r, c, x) in [(top, left, 7), (bottom, right, 7), (top, right, -7), (bottom, left, -7)]
        {
            marks[r][c] += x;
        }
        let values = grid_prefix(&marks);
        for (r, c) in (0..16).map(|cell| (cell / 4, cell % 4)) {
            let is_inside = (top..bottom).contains(&r) && (left..right).contains(&c);
            assert_eq!(values[r + 1][c + 1], if is_inside { 7 } else { 0 });
        }
    });
}
