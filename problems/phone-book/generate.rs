use judge::Random;

const DIGITS: &str = "0123456789";

pub fn generate(random: &mut Random) -> Vec<String> {
    // The larger books have shorter numbers, so that a trie of them fits in memory.
    let (most, longest) = random.pick(&[(30_000, 4), (30_000, 20), (200_000, 12), (1_000_000, 7)]);
    let planted = random.pick(&["nothing", "twins", "prefix", "prefix"]);
    let count = random.size(1..=most);

    // A number is a shared head, a stem and a tail. The stems differ and are equally long, so no
    // number starts another, though one often stands inside another or at its end.
    let width = (count - 1).max(1).ilog10() as usize + 1;
    let spare = longest.max(width) - width;
    let head_length = if random.chance(0.3) { random.int(0..=spare) } else { 0 };
    let head = random.text(head_length, DIGITS);
    let tail = random.text(spare - head_length, DIGITS);
    let mut phone_book = Vec::with_capacity(count);
    for stem in random.distinct(count, 0..=10_usize.pow(width as u32) - 1) {
        let tail = &tail[..random.int(0..=tail.len())];
        phone_book.push(format!("{head}{stem:0width$}{tail}"));
    }
    if count == 1 {
        return phone_book;
    }

    // Just one pair, anywhere in the book, decides the answer. Twins differ only in the last digit.
    let one = random.int(0..=count - 1);
    let other = (one + random.int(1..=count - 1)) % count;
    let number = phone_book[one].clone();
    match (planted, number.len()) {
        ("twins", ..20) => {
            phone_book[one] = format!("{number}0");
            phone_book[other] = format!("{number}1");
        }
        ("prefix", 1) => phone_book[other] = number + &random.string(1, DIGITS),
        ("prefix", length) => phone_book[other] = number[..random.int(1..=length - 1)].to_string(),
        _ => {}
    }
    phone_book
}
