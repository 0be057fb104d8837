//! The sets that `--tag` picks, and their order.

use pretty_assertions::assert_eq;

use crate::support::{ECHO, ONE, Space};

fn listed(space: &Space, flags: &[&str]) -> Vec<String> {
    let document = space.json(&[&["--list"], flags].concat());
    document["problems"].items().iter().map(|it| it["name"].text().to_owned()).collect()
}

#[test]
fn a_level_and_a_technique_are_sets_but_no_list_shows_the_technique() {
    let space = Space::empty();
    space.add("near", ECHO, format!("level = 1\ntechniques = [\"bfs\"]\n{ONE}"));
    space.add("far", ECHO, format!("level = 2\ntechniques = [\"dijkstra\"]\n{ONE}"));

    assert_eq!(listed(&space, &["--tag", "level-1"]), ["near"]);
    assert_eq!(listed(&space, &["--tag", "dijkstra"]), ["far"]);
    for flags in [&["--list"][..], &["--list", "--json"]] {
        assert!(!space.run(flags).exits(0).out.contains("dijkstra"));
    }
}
