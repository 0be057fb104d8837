//! Generators drafted from a page's limits. Every page here was written for these tests.

use crate::support::Space;

/// `table` has `|` for its tabs.
fn import(space: &Space, limits: &str, table: &str) -> String {
    let page =
        format!("문제 설명\n풉니다.\n제한사항\n{limits}\n입출력 예\n{}", table.replace('|', "\t"));
    space.paste(&["new", "p", "--from", "-"], &page).exits(0);
    space.read("problems/p/generate.rs")
}

/// Runs stress on a solution that panics unless `condition` holds, and returns its exit status.
fn stress_asserting(space: &Space, condition: &str, flags: &[&str]) -> Option<i32> {
    let stub = space.read("problems/p/solution.rs");
    let helpers = "fn distinct<T: Ord>(v: impl IntoIterator<Item = T>) -> bool {
        let mut seen = std::collections::BTreeSet::new(); v.into_iter().all(|it| seen.insert(it)) }";
    let (header, _) = stub.split_once("let _ =").unwrap();
    space.write("problems/p/mine.rs", format!("{header}assert!({condition}); 0 }}\n{helpers}"));
    let run = space.run(&[&["stress", "p", "--solution", "mine", "--seed", "1"], flags].concat());
    println!("{}{}", run.out, run.err);
    run.status
}

/// Each row: the limits, the examples, what every input keeps, and what some input does not.
fn assert_exact(rows: &[(&str, &str, &str, &str)]) {
    for (limits, table, always, not_always) in rows {
        let space = Space::new();
        let draft = import(&space, limits, table);
        assert!(!draft.contains("TODO"), "{draft}");
        assert_eq!(stress_asserting(&space, always, &["--runs", "3000"]), Some(0), "{draft}");
        assert_eq!(stress_asserting(&space, not_always, &["--runs", "20000"]), Some(1), "{draft}");
    }
}

#[test]
fn ranges_in_symbols_and_in_words_are_kept_and_reach_their_ends() {
    assert_exact(&[
        (
            "0 ≤ a < b ≤ 10^9\nb ≤ a + 50",
            "a|b|result\n1|2|0",
            "0 <= a && a < b && b <= 1_000_000_000 && b - a <= 50",
            "b < 1_000_000_000",
        ),
        (
            "n은 3 이상 100,000,000 이하인 자연수입니다.\nk는 n보다 작은 자연수입니다.",
            "n|k|result\n5|2|0",
            "(3..=100_000_000).contains(&n) && (1..n).contains(&k)",
            "k < n - 1",
        ),
        // `k` is an `i32`, which cannot hold its bound.
        (
            "1 ≤ k < n ≤ 10^15",
            "n|k|result\n5000000000|2|0",
            "1 <= k && i64::from(k) < n && n <= 10_i64.pow(15)",
            "k < i32::MAX",
        ),
    ]);
}

#[test]
fn lists_keep_their_lengths_and_distinctness() {
    assert_exact(&[
        (
            "1 ≤ a의 길이 = b의 길이 ≤ 40\na의 원소는 1 이상 a의 길이 이하이며 서로 다릅니다.\n-5 ≤ b[i] ≤ 5",
            "a|b|result\n[2, 1]|[3, 3]|0",
            "a.len() == b.len() && distinct(&a) && a.iter().all(|&x| x >= 1 && x as usize <= a.len())",
            "a.len() < 9 || !a.is_sorted()",
        ),
        (
            "1 ≤ n ≤ 20\n2 ≤ v의 길이 ≤ 30\n0 ≤ v의 원소 < n\nv에 중복된 원소는 없습니다.",
            "n|v|result\n5|[1, 2]|0",
            "v.len() >= 2 && n <= 20 && distinct(&v) && v.iter().all(|x| (0..n).contains(x))",
            "v.len() < 20",
        ),
    ]);
}

#[test]
fn strings_keep_their_alphabets_and_values() {
    assert_exact(&[
        (
            "s는 길이가 2 이상 9 이하이고 알파벳 소문자와 \"#\"로만 이루어져 있습니다.\n1 ≤ v의 길이 ≤ 9\nv의 원소는 \"On\" 또는 \"Off\"입니다.",
            "s|v|result\n\"a#\"|[\"On\"]|0",
            "(2..=9).contains(&s.len()) && s.chars().all(|c| c == '#' || c.is_ascii_lowercase()) && v.iter().all(|w| w == \"On\" || w == \"Off\")",
            "!s.contains('#')",
        ),
        (
            "1 ≤ r ≤ 9\n1 ≤ v의 길이 ≤ 9\n1 ≤ v[i]의 길이 ≤ r\n문자열은 대문자입니다.",
            "r|v|result\n3|[\"AB\"]|0",
            "v.iter().all(|w| (1..=r as usize).contains(&w.len()) && w.bytes().all(|c| c.is_ascii_uppercase()))",
            "v.iter().all(|w| w.len() == v[0].len())",
        ),
    ]);
}

#[test]
fn a_fact_that_is_read_but_cannot_be_drawn_is_a_todo() {
    let limits = "1 ≤ n ≤ 9\n1 ≤ v의 길이, w의 길이 ≤ 9\nn ≤ v[i] ≤ 20\nw[i]는 3 또는 30입니다.\n\
        1 ≤ s의 길이 ≤ 9\ns는 소문자입니다.";
    let lines = [
        "v[i] ≤ w[i]",
        "n < w[i]",
        "v[i]는 모두 다릅니다.",
        "w[i]는 모두 다릅니다.",
        "s[i] is 'a' or '#'",
    ];
    for line in lines {
        let table = "n|v|w|s|result\n1|[1, 2]|[30]|\"aa\"|0";
        let draft = import(&Space::new(), &format!("{limits}\n{line}"), table);
        assert_eq!(draft.matches("TODO").count(), 1, "{line}\n{draft}");
    }
}

#[test]
fn a_draft_shows_every_line_and_then_its_guesses() {
    let limits = "2 ≤ map의 길이, map[i]의 길이 ≤ 50\nS : 출발하는 칸\n1 ≤ t ≤ 10^9";
    let table = "map|t|result\n[\"S.\", \".#\"]|3|0\n[\"..#\", \"#.S\"]|5|0";
    let draft = import(&Space::new(), limits, table);
    let expected = "
    // 2 ≤ map의 길이, map[i]의 길이 ≤ 50
    // TODO: S : 출발하는 칸
    // 1 ≤ t ≤ 10^9
    // TODO: guessed for map: the shape of the rows
    // TODO: guessed for map[i]: the letters
    let map_len = random.size(2..=50);
    let map_width = random.size(2..=50);
    let t: i32 = random.amount(1..=1_000_000_000);
";
    assert!(draft.contains(expected), "{draft}");
}

#[test]
fn what_only_the_examples_show_is_a_todo() {
    let rows = [
        (
            "1 ≤ a의 길이, b의 길이 ≤ 9\n1 ≤ a[i], b[i] ≤ 9",
            "a|b|result\n[1, 2, 3]|[3, 3, 3]|0",
            "goes with b",
        ),
        (
            "1 ≤ s의 길이 ≤ 9\ns는 숫자로만 이루어져 있습니다.",
            "s|result\n\"10\"|0",
            "that a 0 may lead",
        ),
        ("1 ≤ e의 길이 ≤ 9\ne[i]의 길이 = 2\n1 ≤ e[i][j] ≤ 9", "e|result\n[[1, 2]]|0", "the rows"),
        (
            "1 ≤ w의 길이, w[i]의 길이 ≤ 9\n문자열은 소문자입니다.",
            "w|result\n[\"ab\", \"cd\", \"ef\"]|0",
            "the rows",
        ),
        (
            "1 ≤ a의 길이 ≤ 9\n문자열은 길이가 9 이하이고 소문자입니다.",
            "a|b|result\n[\"kim\", \"lee\"]|\"lee\"|0",
            "no other list",
        ),
    ];
    for (limits, table, guess) in rows {
        let draft = import(&Space::new(), limits, table);
        assert!(draft.contains(guess) && draft.matches("TODO").count() == 1, "{draft}");
    }
}

#[test]
fn a_huge_size_is_capped_in_so_many_words() {
    let draft = import(&Space::new(), "1 ≤ v의 길이 ≤ 10^9\n1 ≤ v[i] ≤ 9", "v|result\n[5]|0");
    assert!(draft.contains("stops at 2000000,") && draft.contains("=2_000_000)"), "{draft}");
    assert!(!draft.contains("TODO"), "{draft}");

    let limits = "1 ≤ v의 길이, v[i]의 길이 ≤ 10^5\nv[i]는 소문자입니다.";
    let draft = import(&Space::new(), limits, "v|result\n[\"a\"]|0");
    assert!(draft.contains("TODO: lower a length"), "{draft}");

    let limits = "10^8 ≤ v의 길이 ≤ 10^9\n1 ≤ v[i] ≤ 9";
    let space = Space::new();
    space.add("p", "fn solution(v: Vec<i32>) -> i32 { v[0] }", "");
    space.write("problems/p/README.md", format!("## 제한사항\n{limits}"));
    space.run(&["stress", "p", "--init"]).exits(0).says(&["TODO: these limits could not be kept"]);
}

#[test]
fn types_that_the_site_lacks_get_a_draft_too() {
    let space = Space::new();
    let source = "fn solution(a: Vec<(u8, Vec<String>)>, b: [[f32; 2]; 3], c: char, d: u8) -> usize { a.len() + b.len() + c as usize + d as usize }";
    space.add("p", source, "").write("problems/p/brute.rs", source);
    space.run(&["stress", "p", "--init"]).exits(0).says(&["TODO: guessed for a"]);
    space.accept_guesses("p");
    space.run(&["stress", "p", "--runs", "200"]).exits(0);
}

#[test]
fn a_number_that_may_have_lost_its_exponent_is_a_todo() {
    let drafted = |limits| import(&Space::new(), limits, "n|result\n3|0");
    let ambiguous = [
        ("1 ≤ n ≤ 105", "105 was read as 10^5", "1..=100_000"),
        ("n은 1 이상 2 * 104 이하입니다.", "104 was read as 10^4", "1..=20_000"),
        ("0 <= n <= 231 - 1", "231 was read as 2^31", "0..=2_147_483_647"),
    ];
    for (limits, note, range) in ambiguous {
        let draft = drafted(limits);
        assert!(draft.contains(&format!("TODO: {note}")) && draft.contains(range), "{draft}");
    }

    // This page has kept its exponents.
    let draft = drafted("1 ≤ n ≤ 105\nn ≤ 10^3");
    assert!(!draft.contains("TODO") && draft.contains("1..=105)"), "{draft}");
}

#[test]
fn leetcodes_constraints_are_read_too() {
    let space = Space::new();
    let page = "Example 1:\nInput: nums = [1,3], k = 2\nOutput: 0\nConstraints:\nn == nums.length\n1 <= k <= n <= 10^5\n\
        -10^9 <= nums[i] <= 10^9\nAll the integers in nums are unique.\nFollow up: be quick.";
    space.paste(&["new", "p", "--from", "-"], page).exits(0);
    assert!(!space.read("problems/p/generate.rs").contains("TODO"));
    let kept = "k >= 1 && k as usize <= nums.len() && distinct(&nums)";
    assert_eq!(stress_asserting(&space, kept, &[]), Some(0));
    assert_eq!(stress_asserting(&space, "nums.len() < 100_000", &[]), Some(1));
}

#[test]
fn what_is_not_understood_is_quoted_and_reported() {
    let lines = [
        "v는 회문입니다.",
        "v의 원소의 합은 1,000 이하입니다.",
        "n은 2 이상 9 이하의 소수입니다.",
        "정답이 존재하는 경우만 입력으로 주어집니다.",
        "v에는 적어도 하나의 홀수가 있습니다.",
        "5 ≤ n ≤ 9",
        "*/ } fn broken( \u{1b}[2J",
    ];
    for line in lines {
        let space = Space::new();
        let limits = format!("1 ≤ n ≤ 9\n1 ≤ v의 길이 ≤ 9\n1 ≤ v의 원소 ≤ 9\n{line}");
        let quoted = format!("TODO: {}", line.split('\u{1b}').next().unwrap());
        assert!(import(&space, &limits, "n|v|result\n3|[1, 2, 1]|0").contains(&quoted), "{line}");
        space.run(&["stress", "p", "--runs", "1"]).exits(2).says(&["unfinished", &quoted]);
    }
}

#[test]
fn init_drafts_from_the_readme_and_else_from_the_cases() {
    let space = Space::new();
    let draft = import(
        &space,
        "1 ≤ my_list의 길이 ≤ 2 * 10^3\n0 < my_list[i] < 7",
        "my_list|result\n[1]|0",
    );
    std::fs::remove_file(space.root.join("problems/p/generate.rs")).unwrap();
    space.run(&["stress", "p", "--init"]).exits(0);
    assert_eq!(space.read("problems/p/generate.rs"), draft);

    let source = "fn solution(map: Vec<String>) -> usize { assert!(map.iter().all(|row| row.len() == map[0].len() && row.chars().all(|c| \"S.#\".contains(c)))); 0 }";
    space.add(
        "q",
        source,
        "case = [{map = ['S.#', '...'], result = 0}, {map = ['##', '.S', '#.'], result = 0}]",
    );
    space.run(&["stress", "q", "--init"]).exits(0).says(&["TODO: guessed for map"]);
    space.accept_guesses("q");
    space.write("problems/q/brute.rs", source).run(&["stress", "q", "--runs", "500"]).exits(0);
}
