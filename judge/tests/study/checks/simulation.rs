use crate::support::for_seeds;

#[test]
fn the_robot_walks_like_one_that_turns_a_vector() {
    assert_eq!(walk(&[vec!['.', '.', '#'], vec!['.'; 3]], "FRFFRF"), (1, 1));
    for_seeds(|random| {
        let (grid, commands) = (random.grid("...#"), random.word(0..30, "FFLR"));
        let (mut place, mut step) = ((0, 0), (-1, 0));
        for command in commands.chars() {
            let ahead: (i32, i32) = (place.0 + step.0, place.1 + step.1);
            let cell = grid.get(ahead.0 as usize).and_then(|row| row.get(ahead.1 as usize));
            match command {
                'R' => step = (step.1, -step.0),
                'L' => step = (-step.1, step.0),
                _ if cell == Some(&'.') => place = ahead,
                _ => {}
            }
        }
        assert_eq!(walk(&grid, &commands), place, "{grid:?} {commands}");
    });
}

#[test]
fn a_turn_moves_each_cell_clockwise() {
    for_seeds(|random| {
        let grid = random.grid("abcdef");
        let rows = grid.len();
        let row = |r: usize| (0..rows).map(|c| grid[rows - 1 - c][r]).collect();
        assert_eq!(rotate(&grid), (0..grid[0].len()).map(row).collect::<Vec<Vec<_>>>());
    });
}

#[test]
fn every_minute_of_a_day_is_read_back() {
    for time in 0..24 * 60 {
        let record = format!("{:02}:{:02} mina", time / 60, time % 60);
        assert_eq!(parse_record(&record), (time, "mina"));
    }
}
