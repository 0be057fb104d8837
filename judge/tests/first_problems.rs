//! What is particular to 생명 게임 and 섬의 개수.

use pretty_assertions::assert_eq;

use crate::support::Space;

#[test]
fn the_first_solutions_agree_with_their_brute_force() {
    let space = Space::new();
    for problem in ["life-game", "count-islands"] {
        space.copy(problem).run(&["stress", problem, "--seed", "1", "--runs", "300"]).exits(0);
    }
}

#[test]
fn union_find_is_right_on_rows_wider_than_a_word() {
    let space = Space::new();
    let generator = "pub fn generate(r: &mut judge::Random) -> Vec<Vec<char>> {
        let (rows, cols, land) = (r.size(1..=9), r.int(65..=200), r.pick(&[0.5, 0.1, 0.9]));
        r.vec(rows, |r| r.vec(cols, |r| if r.chance(land) { '1' } else { '0' })) }";
    let bfs = space.copy("count-islands").read("problems/count-islands/solution.rs");
    let wide_only = format!(
        "mod bfs {{ {bfs} }}
        fn solution(grid: Vec<Vec<char>>) -> i32 {{ assert!(grid[0].len() > 64); bfs::solution(grid) }}"
    );
    space.write("problems/count-islands/generate.rs", generator);
    space.write("problems/count-islands/brute.rs", wide_only);
    let one_wide_row = format!("[[case]]\ngrid = ['{}']\nresult = 1", "1".repeat(65));
    space.write("problems/count-islands/cases.toml", one_wide_row);
    let found =
        space.json(&["stress", "--solution", "union_find", "--seed", "1", "--runs", "3000"]);
    assert_eq!((found["verdict"].text(), found["runs"].text()), ("accepted", "3000"));
}

#[test]
fn the_approaches_agree_on_every_small_grid() {
    let space = Space::empty();
    space.copy("life-game").copy("count-islands");
    let run = space.run_rust(include_str!("fixtures/every_small_grid.txt")).exits(0);
    let sizes = (0..=16).flat_map(|rows| (0..=16).map(move |cols| rows * cols));
    let grids: usize = sizes.filter(|&cells| cells <= 16).map(|cells| 1 << cells).sum();
    assert_eq!(run.out, format!("{grids} grids\n"));
}

#[test]
fn the_blog_bfs_passes_both_published_examples() {
    let space = Space::new();
    for case in ["1", "2"] {
        space
            .copy("count-islands")
            .run(&["run", "--solution", "mistakes/one_sweep", "--case", case])
            .exits(0);
    }
}
