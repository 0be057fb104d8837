//! Seeded property tests.

use std::collections::HashSet;

use pretty_assertions::assert_eq;

use crate::base::message::Language;
use crate::base::source::Source;
use crate::driver::random::{Dice, Plan, Random};
use crate::driver::wire;
use crate::problem::{Problem, bind, toml};
use crate::tools::{draft, new, starter};
use crate::types::compare::Comparison;
use crate::types::encoded::Encoded;
use crate::types::shape::Shape;
use crate::types::signature::{Header, Signature};
use crate::types::value::Value;
use crate::types::{codec, tokens};

fn each_seed(count: u64, mut test: impl FnMut(&mut Random)) {
    (0..count)
        .for_each(|seed| test(&mut Random::following(Plan { seed, growth: 6, ..Plan::default() })));
}

fn any_shape(random: &mut Random, depth: usize) -> Shape {
    let length = random.size(1..=3);
    match random.pick(if depth < 3 { &[0, 1, 1, 2, 3] } else { &[0] }) {
        1 => Shape::List(any_shape(random, depth + 1).into()),
        2 => Shape::Array(any_shape(random, depth + 1).into(), length),
        3 => Shape::Tuple(random.vec(length, |random| any_shape(random, depth + 1))),
        _ => Shape::named(
            random.pick(&["i8", "i64", "u64", "i128", "f64", "bool", "char", "String"]),
        )
        .unwrap(),
    }
}

fn any_value(random: &mut Random, shape: &Shape) -> Value {
    const LETTERS: &str = "a \"'\\#[],=\n\r\t\0\x1b\x7f\u{85}\u{2028}\u{feff}섬😀";
    let length = shape.length().unwrap_or_else(|| random.size(0..=20));
    match shape {
        Shape::Int(int) => Value::int(random.int(int.min..=int.max)),
        Shape::F64 => Value::Float(
            Some(f64::from_bits(random.int(0..=u64::MAX)))
                .filter(|it| !it.is_nan())
                .unwrap_or(f64::INFINITY),
        ),
        Shape::Bool => Value::Bool(random.chance(0.5)),
        Shape::Char => Value::Text(random.string(1, LETTERS).into()),
        _ if *shape == Shape::Text || shape.is_letters() => {
            Value::Text(random.string(length, LETTERS).into())
        }
        _ => Value::List(shape.items().take(length).map(|item| any_value(random, item)).collect()),
    }
}

/// `text` with a few stretches replaced by scraps of syntax, or by stretches of itself.
fn mutated(random: &mut Random, text: &str) -> String {
    let scraps = "[ ] [[ ]] { } \" \"\"\" ' ''' \\ \\u , . = # : - _ 0x e \n \r \t \0 섬 “ < > <td> | & ( ) /* r#".split(' ');
    let (scraps, mut letters): (Vec<&str>, Vec<char>) = (scraps.collect(), text.chars().collect());
    for _ in 0..random.size(1..=5) {
        let [at, from] = [0; 2].map(|_| random.int(0..=letters.len()));
        let stretch = |start: usize, length| start..letters.len().min(start + length);
        let (cut, copied) = (stretch(at, random.pick(&[0, 1, 1, 9])), stretch(from, 12));
        let filling = if random.chance(0.2) {
            letters[copied].to_vec()
        } else {
            random.pick(&scraps).chars().collect()
        };
        letters.splice(cut, filling);
    }
    letters.into_iter().collect()
}

#[test]
fn values_survive_the_file_and_the_wire() {
    each_seed(3000, |random| {
        let shape = any_shape(random, 0);
        let (key, value) = (random.string(2, "a_.\"가"), any_value(random, &shape));
        assert_eq!(Shape::parse(&shape.to_string()).as_ref(), Some(&shape));
        let file = Source::new("", toml::write::pair(&key, &value));
        assert_eq!(toml::parse(&file).unwrap().get(&key).unwrap().value, value, "{}", file.text);
        let bytes = codec::encode(&value, &shape).ok().unwrap();
        let encoded = Encoded::new(&bytes, &shape);
        assert_eq!((encoded.to_string(), encoded.value()), (value.to_string(), value));
    });
}

#[test]
fn a_mutated_cases_file_is_read_or_refused_with_a_place_and_a_fix() {
    let file = "title = '''\n섬'''\ntolerance = 1e-6\n[[case]] # one\nnote = \"\"\"a\\\n \\u00e9\"\"\"\n\
        grid = [[1, 0x2],\n  [+3_0]]\nresult = 'a'\n[[efficiency]]\nseed = 1\n";
    let extras = "[a.b]\nc.d = { e = 1979-05-27 07:32:00.5+09:00, f = [inf] }\n";
    let signature = Signature::new(&["grid"], ["Vec<Vec<u8>>", "char"].into_iter()).unwrap();
    let read =
        |text| bind::cases(&mut Problem::parse(Source::new("cases.toml", text))?, &signature);
    assert_eq!(read(file.into()).unwrap().len(), 2);
    let mut refused = 0;
    each_seed(40_000, |random| {
        let original = file.to_owned() + random.pick(&["", extras]);
        if let Err(error) = read(mutated(random, &original)) {
            assert!(error.place.unwrap().starts_with("cases.toml:") && error.fix.is_some());
            refused += 1;
        }
    });
    assert!((20_000..40_000).contains(&refused), "{refused} files were refused");
}

#[test]
fn a_mutated_page_is_refused_or_gives_values_that_fit_their_types() {
    let pages = [
        "# 제목\n입출력 예\nn\t글(s)\tresult\n1,000\t\"a\"\t[[1], [2.5]]\n2\t“b”\t[]\n",
        "| a | result |\n|---|---|\n| `[1]` | \"\\|\" |\n",
        "<h5>입출력 예</h5>\n<table><tr><th>변수명</th><th>값</th></tr><tr><td>n</td><td>1&#48;</td></tr><tr><td>answer</td><td>2</td></tr></table>",
        "Input: a = [\n1], b = 'x'\nOutput: true\n",
    ];
    let starters =
        ["public long solution(int n, String[] s) {", "fn solution(a: &'a [i32]) -> (u8, bool) {"];
    let mut imported = 0;
    each_seed(40_000, |random| {
        let (page, starter) = (random.pick(&pages), random.pick(&starters));
        let starter = mutated(random, starter);
        Header::find(&starter, |_| true)
            .inspect(|it| assert_eq!(it.names.len() + 1, it.types.len()));
        let given = starter::prototype::parse(&starter).ok().filter(|_| random.chance(0.5));
        let Ok(draft) = new::import::Import::read(&mutated(random, page), Ok(given)) else {
            return;
        };
        let mut problem =
            Problem::parse(Source::new("", draft.cases_file(Language::English))).unwrap();
        assert!(!bind::cases(&mut problem, &draft.signature).unwrap().is_empty());
        imported += 1;
    });
    assert!((4000..36_000).contains(&imported), "{imported} pages were read");
}

#[test]
fn mutated_limits_give_a_draft_whose_page_text_stays_in_comments() {
    let limits = "1 ≤ n ≤ 10^5, 0 ≤ k < n!\nrows의 길이는 n - 1 이상 min(n, 1억) 이하이며, 항상 짝수입니다. EVIL\n\
        rows의 각 행은 [a, b] 형태입니다.\n1 ≤ a ≠ b ≤ n * (n - 1) / 2 + 9\nrows는 트리입니다.\n\
        s는 알파벳 소문자와 \"*/\", '\\'로만 이루어진 길이(N) 1~231 - 1인 문자열입니다.\n\
        단어의 수는 최대 3개이고 중복되지 않습니다. (EVIL)\nN x N 크기, HH:MM 형식, s[i] is '0' or '1'";
    let signature = Signature::new(
        &["n", "k", "rows", "s"],
        ["i32", "i64", "Vec<Vec<i32>>", "String", "i32"].into_iter(),
    )
    .unwrap();
    let example =
        toml::value_at(&Source::new("", "[3, 1, [[1, 2], [2, 3]], 'ab']".into()), 0).unwrap().0;
    let examples = [example.as_list().unwrap().to_vec()];

    let mut drafts = HashSet::new();
    each_seed(300, |random| {
        let page = format!("제한사항\n{}", mutated(random, limits));
        let lines: Vec<String> = page.split('\n').map(String::from).collect();
        let examples = &examples[..random.pick(&[1, 1, 0])];
        let draft = draft::generator(&lines, &signature, examples, Language::Korean);

        let code = tokens::code(&draft);
        assert!(
            code.iter().all(|it| it.kind == tokens::Kind::Literal || !it.text.contains("EVIL")),
            "{draft}"
        );
        assert!(code.last().is_some_and(|last| last.text == "}" && last.depth == 0), "{draft}");
        assert!(draft.contains("TODO") && !draft.contains(['\r', '\0']), "{draft}");
        drafts.insert(code.iter().map(|token| token.text).collect::<String>());
    });
    assert!(drafts.len() > 10, "{} different drafts", drafts.len());
}

#[test]
fn any_order_is_equality_of_multisets() {
    let (comparison, shape) = (
        Comparison { any_order: true, tolerance: 0.0, ..Comparison::default() },
        Shape::parse("Vec<i8>").unwrap(),
    );
    each_seed(5000, |random| {
        let mut lists =
            [0; 2].map(|_| (0..random.size(0..=4)).map(|_| random.int(0..=2)).collect::<Vec<_>>());
        let encode = |list: Vec<i128>| {
            codec::encode(&Value::List(list.into_iter().map(Value::int).collect()), &shape)
        };
        let [expected, actual] = lists.clone().map(|list| encode(list).ok().unwrap());
        lists.iter_mut().for_each(|list| list.sort());
        assert_eq!(comparison.of_bytes(&expected, &actual, &shape).is_none(), lists[0] == lists[1]);
    });
}

#[test]
fn any_order_finds_a_pairing_of_close_floats_whenever_there_is_one() {
    fn can_pair(expected: &[[f64; 2]], actual: &mut [[f64; 2]]) -> bool {
        let Some((first, rest)) = expected.split_first() else { return true };
        (0..actual.len()).any(|at| {
            actual.swap(0, at);
            let is_close = (0..2).all(|axis| (first[axis] - actual[0][axis]).abs() <= 0.1);
            let can = is_close && can_pair(rest, &mut actual[1..]);
            actual.swap(0, at);
            can
        })
    }

    let comparison = Comparison { any_order: true, tolerance: 0.1, ..Comparison::default() };
    let shape = Shape::parse("Vec<[f64; 2]>").unwrap();
    let mut paired = 0;
    each_seed(20_000, |random| {
        let length = random.size(1..=5);
        let [expected, mut actual] = [0; 2]
            .map(|_| random.vec(length, |r| [0; 2].map(|_| r.pick(&[0.0, 0.07, 0.14, 0.21]))));
        let is_accepted = comparison
            .of_bytes(&wire::bytes_of(&expected), &wire::bytes_of(&actual), &shape)
            .is_none();
        assert_eq!(is_accepted, can_pair(&expected, &mut actual), "{expected:?} {actual:?}");
        paired += usize::from(is_accepted);
    });
    assert!((2000..18_000).contains(&paired), "{paired}");
}

#[test]
fn any_replayed_choices_stay_in_range() {
    each_seed(2000, |outer| {
        let [sizes, values] =
            [0; 2].map(|_| outer.vec(3, |random| random.int(i128::MIN..=i128::MAX)));
        let mut random =
            Random::following(Plan { recorded: true, sizes, values, ..Plan::default() });
        assert!((3..=9).contains(&random.size(3..=9)) && (-5..=7).contains(&random.int(-5..=7)));
        assert!(random.chance(1.0) && !random.chance(0.0));
    });
}

#[test]
fn the_dice_are_splitmix64() {
    let mut dice = Dice(0);
    assert_eq!([dice.roll(), dice.roll()], [0xe220_a839_7b1d_cdaf, 0x6e78_9e6a_a1b9_65f4]);
}

#[test]
fn the_shared_sort_agrees_with_the_stable_sort_of_std() {
    for seed in 0..200 {
        let mut random = Random::following(Plan { seed, ..Plan::default() });
        let mut items: Vec<(u8, u64)> = (0..seed).map(|at| (random.int(0..=9), at)).collect();
        let mut expected = items.clone();
        expected.sort_by_key(|item| item.0);
        crate::base::order::sort_by_key(&mut items, |item| item.0);
        assert_eq!(items, expected);
    }
}
