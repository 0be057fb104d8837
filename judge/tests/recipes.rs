//! The recipes on the generators page, run as one generator.

use pretty_assertions::assert_eq;

use crate::support::{ECHO, ONE, Space};

/// What must be true after each recipe, in the page's order.
const PROMISES: [&str; 8] = [
    "heights.len() == n && (1..=n as i32).all(|it| order.contains(&it)) && triangle[n - 1].len() == n",
    "wires.len() == n - 1 && (1..=n as i32).all(|it| wires.concat().contains(&it)) && branches.len() == n - 1",
    "roads.len() >= n - 1 && roads.iter().all(|it| it[0] != it[1] && (1..=1000).contains(&it[2]))",
    "(0..n).all(|i| knows[i][i] == 1 && (0..n).all(|j| knows[i][j] == knows[j][i]))",
    "map.len() == rows && ['S', 'E'].iter().all(|&it| map.concat().matches(it).count() == 1)",
    "stays.iter().all(|it| it.0 <= it.1) && arrivals.iter().all(|it| (\"09:00\"..=\"18:00\").contains(&&**it)) && seconds > 0",
    "word.len() == length && names.len() == 20 && calls.iter().all(|it| names.contains(it))",
    "log[0].ends_with(\"IN\") && 2 * log.iter().filter(|it| it.ends_with(\"OUT\")).count() <= length",
];

#[test]
fn each_recipe_compiles_and_keeps_its_promise() {
    let (_, page) = include_str!("../docs/generators.md").split_once("## Recipes").unwrap();
    let recipes: Vec<&str> = page.split("```rust\n").skip(1).collect();
    assert_eq!(recipes.len(), PROMISES.len());

    let mut body = String::new();
    for (recipe, promise) in recipes.iter().zip(PROMISES) {
        let (code, _) = recipe.split_once("```").unwrap();
        body += &format!("{{ {code} assert!({promise}); }}\n");
    }
    let generator = format!(
        "pub fn generate(random: &mut judge::Random) -> i32 {{ {body} random.int(0..=9) }}"
    );

    let space = Space::new();
    space.add("p", ECHO, ONE).write("problems/p/generate.rs", generator);
    space.run(&["stress", "p", "--seed", "1", "--runs", "1000"]).exits(0).says(&["1000 inputs"]);
}
