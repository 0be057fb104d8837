use judge::Random;

/// Short heads are often the beginnings of each other, and long ones differ only at the end.
const HEADS: [&str; 5] =
    ["[a-z]", "[ab]{1,3}", r"a[az .\-]{0,3}", r"[a-z][a-z .\-]{0,6}", r"f{12}[ab .\-]{0,2}"];
const TAILS: [&str; 4] =
    ["", r"\.(txt|TXT|png|mp3|7z)", r"[a-zA-Z .\-][0-9]{1,2}", r"[eE .\-][a-zA-Z0-9 .\-]{0,12}"];

pub fn generate(random: &mut Random) -> Vec<String> {
    let spelling = random.pick(&HEADS);
    // Few heads and few numbers make many ties.
    let head_count = random.pick(&[1, 2, 3, 8]);
    let number_count = random.pick(&[1, 2, 4, 30]);
    let numbers = random.pick(&[0..=12, 0..=120, 0..=99_999, 99_990..=99_999]);
    let count = random.size(1..=1000);
    let has_long_names = count > 50 && random.chance(0.3);

    let stem = if has_long_names { random.pattern("[a-z]{66}") } else { String::new() };
    let heads = random.vec(head_count, |r| format!("{stem}{}", r.pattern(spelling)));
    let numbers: Vec<i32> = random.vec(number_count, |r| r.int(numbers.clone()));
    random.unique(count, |r| {
        let mut head = r.pick(&heads);
        let last = head.len() - 1;
        let capitals = r.pick(&[0..0, 0..1, 0..last + 1, last..last + 1]);
        head[capitals].make_ascii_uppercase();

        let number = r.pick(&numbers);
        let width = r.pick(&[1, 1, 2, 3, 5]);
        let tail = r.pick(&TAILS);
        format!("{head}{number:0width$}{}", r.pattern(tail))
    })
}
