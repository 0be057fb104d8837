//! The shapes of `Random`: valid under any replay, and at their worst now and then at full size.

use std::collections::HashSet;
use std::fmt::Debug;
use std::panic;

use pretty_assertions::assert_eq;

use crate::driver::random::{Choice, Dice, Plan, Random};
use crate::types::hash;

/// `make` asserts what it made. Replaying its tape must make the same again, and replaying any
/// other choices, as shrinking does, must pass the assertions too.
fn holds_under_replay<T: PartialEq + Debug>(make: impl Fn(&mut Random) -> T) {
    for seed in 0..200 {
        let plan = Plan { seed, growth: seed % 12, ..Plan::default() };
        let plain = make(&mut Random::following(plan.clone()));
        let mut recorder = Random::following(Plan { recorded: true, ..plan });
        assert_eq!(make(&mut recorder), plain);

        let tape = recorder.into_tape();
        let values_of = |choices: &[Choice]| choices.iter().map(|it| it.value).collect();
        let (sizes, values) = (values_of(&tape.sizes), values_of(&tape.values));
        let mut replay = Plan { seed: !seed, recorded: true, sizes, values, ..Plan::default() };
        assert_eq!(make(&mut Random::following(replay.clone())), plain);

        let mut dice = Dice(seed);
        replay.values.iter_mut().for_each(|value| *value = dice.between(-1, 5));
        make(&mut Random::following(replay));
    }
}

/// Whether some of the seeds that `--fill` tries gives a full-size input of which this is true.
fn occurs_at_full_size(holds: impl Fn(&mut Random) -> bool) -> bool {
    let plan = |seed| Plan { seed, growth: u64::MAX, largest: true, ..Plan::default() };
    (1..=48).any(|seed| holds(&mut Random::following(plan(seed))))
}

/// The steps from node 0 to each node.
fn depths(nodes: usize, edges: &[(usize, usize)]) -> Vec<Option<usize>> {
    let mut depths = vec![None; nodes];
    depths[0] = Some(0);
    for depth in 0..nodes {
        for (from, to) in edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
            if depths[from] == Some(depth) && depths[to].is_none() {
                depths[to] = Some(depth + 1);
            }
        }
    }
    depths
}

#[test]
fn numbers_keep_their_range_and_distinct_ones_differ() {
    holds_under_replay(|random| {
        let length = random.size(0..=12);
        let (low, high) = random.pick(&[(-3, 8), (5, 1000), (i64::MIN, i64::MAX)]);
        let numbers = random.numbers(length, low..=high);
        let distinct = random.distinct(length, low..=high);
        let intervals = random.intervals(length, low..=high);
        let amount = random.amount(low..=high);

        let ends = intervals.iter().flat_map(|(start, end)| [start, end]);
        let is_in_range = |number| (low..=high).contains(number);
        assert!(numbers.iter().chain(&distinct).chain(ends).chain([&amount]).all(is_in_range));
        assert!(intervals.iter().all(|(start, end)| start <= end));
        assert_eq!((numbers.len(), HashSet::<&i64>::from_iter(&distinct).len()), (length, length));
        (numbers, distinct, intervals, amount)
    });
}

#[test]
fn trees_and_graphs_are_connected_and_simple() {
    holds_under_replay(|random| {
        let nodes = random.size(1..=12);
        let wanted = random.int(0..=70);
        let all = [random.tree(nodes), random.binary_tree(nodes), random.graph(nodes, wanted)];
        for edges in &all {
            assert!(depths(nodes, edges).iter().all(Option::is_some));
            let pairs: HashSet<_> = edges.iter().map(|&(a, b)| (a.min(b), a.max(b))).collect();
            assert!(pairs.len() == edges.len() && edges.iter().all(|(a, b)| a != b));
        }

        let [tree, binary, graph] = &all;
        let depth = depths(nodes, tree);
        assert!(tree.len() == nodes - 1 && tree.iter().all(|&(a, b)| depth[a] < depth[b]));
        assert!((0..nodes).all(|node| binary.iter().filter(|it| it.0 == node).count() <= 2));
        assert_eq!(graph.len(), wanted.clamp(nodes - 1, nodes * (nodes - 1) / 2));
        all
    });
}

#[test]
fn a_grid_has_each_mark_once() {
    holds_under_replay(|random| {
        let (rows, cols) = (random.size(1..=9), random.size(3..=9));
        let grid = random.grid(rows, cols, '.', '#', &['a', 'b', 'c']);
        assert!(grid.len() == rows && grid.iter().all(|row| row.len() == cols));
        let mut marks: Vec<char> =
            grid.concat().into_iter().filter(|it| it.is_alphabetic()).collect();
        marks.sort();
        assert_eq!(marks, ['a', 'b', 'c']);
        grid
    });
}

#[test]
fn strings_match_their_pattern_and_retries_their_condition() {
    holds_under_replay(|random| {
        let made = random.pattern(r"[a-c\]]{2,3}\.(x|y(0|1)?){2}-?");
        let (head, tail) = made.split_once('.').unwrap();
        assert!((2..=3).contains(&head.len()) && head.chars().all(|it| "abc]".contains(it)));
        let tail = tail.trim_end_matches('-').replace("y0", "x").replace("y1", "x");
        assert_eq!(tail.replace('y', "x"), "xx");

        let length = random.size(0..=12);
        let text = random.text(length, "섬b");
        assert!(text.chars().count() == length && text.chars().all(|it| "섬b".contains(it)));

        // Neither of these could hold with the least sizes, or with only the ends of the range.
        let long = random.until(|r| r.size(1..=9), |&size| size > 5);
        let items = random.unique(30, |r| r.int(1..=1000));
        assert!(long > 5 && HashSet::<&i32>::from_iter(&items).len() == 30);
        (made, text, long, items)
    });
    assert_eq!(Random::following(Plan::default()).unique(9, |r| r.chance(0.5)).len(), 2);
}

#[test]
fn a_broken_pattern_says_what_is_wrong() {
    let rows = [("[a-z", "`]`"), ("a+", "stray `+`"), ("a{3,1}", "{3,1}"), ("[^a]", "negate")];
    for (pattern, mention) in rows {
        let failed = panic::catch_unwind(|| Random::following(Plan::default()).pattern(pattern));
        let payload = failed.unwrap_err();
        let words = payload.downcast_ref::<String>().map(String::as_str);
        assert!(words.or(payload.downcast_ref().copied()).unwrap().contains(mention), "{pattern}");
    }
}

#[test]
fn the_worst_cases_occur_at_full_size() {
    let list = |random: &mut Random| random.numbers(200, 1..=1_000_000);
    assert!(occurs_at_full_size(|r| list(r).windows(2).filter(|it| it[0] > it[1]).count() > 150));
    assert!(occurs_at_full_size(|r| list(r).windows(2).filter(|it| it[0] < it[1]).count() > 150));
    assert!(occurs_at_full_size(|r| list(r).windows(2).filter(|it| it[0] == it[1]).count() > 195));
    assert!(occurs_at_full_size(|r| r.amount(1..=i64::MAX) == i64::MAX));
    assert!(occurs_at_full_size(|r| depths(50, &r.tree(50)).contains(&Some(49))));
    assert!(occurs_at_full_size(|r| r.tree(50).iter().all(|edge| edge.0 == 0)));
    assert!(occurs_at_full_size(|r| {
        let grid = r.grid(30, 30, 0, 1, &[2, 3]);
        (grid[0][0], grid[29][29]) == (2, 3) && !grid.concat().contains(&1)
    }));
}

/// Users keep seeds in `cases.toml`, so this value may never change.
#[test]
fn each_shape_is_the_same_for_good() {
    let mut all = String::new();
    for seed in 0..300 {
        let plan = Plan { seed, growth: seed % 40, largest: seed % 7 == 0, ..Plan::default() };
        let r = &mut Random::following(plan);
        let n = r.size(2..=30);
        let numbers = (r.numbers(n, -9..=999), r.distinct(n, 1..=500), r.intervals(n, 0..=99));
        let single = (r.amount(1..=1_i64 << 40), r.narrow(1..=999), r.clock(0..=1439));
        let graphs = (r.tree(n), r.binary_tree(n), r.graph(n, 2 * n));
        let tables = (r.symmetric(3, 0, |r| r.int(0..=9)), r.grid(n, 8, 0, 1, &[2, 3]));
        let text = (r.text(n, "abcd"), r.pattern("[a-z]{1,40}(x|y)?"), r.few(&[1, 2, 3, 4]));
        let retries = (r.unique(n, |r| r.int(1..=40)), r.until(|r| r.size(1..=9), |&it| it > 4));
        all += &format!("{:?}", (numbers, single, graphs, tables, text, retries));
    }
    assert_eq!(hash::spell(hash::of_text(&all)), "6fced225dd7e1320");
}
