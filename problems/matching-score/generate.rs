use judge::Random;

/// The word is none of these, since right solutions differ on whether tags and the head count.
const MARKUP: &str =
    "html head meta charset utf name content property og url https s com body a href";
const SEPARATORS: [&str; 14] =
    [" ", " ", " ", "\n", "\t", "0", "92", "_", "@", "^", "[", "-", ".", "'"];
const MOST_LINKS: usize = 8;
/// Every number of links divides this, so scores in such parts are whole.
const PARTS: usize = 840;

struct Page {
    hits: usize,
    /// Those beyond the number of pages lead to pages that are not given.
    links: Vec<usize>,
}

pub fn generate(random: &mut Random) -> (String, Vec<String>) {
    let most_hits = random.pick(&[2, 3, 1, 5]);
    let word_pattern = random.pick(&["[a-z]", "[a-z]{2,3}", "[a-z]{2,3}", "[a-z]{1,12}"]);
    let count = random.size(2..=20);
    let near_misses = random.size(0..=20);
    let word = random
        .until(|r| r.pattern(word_pattern), |word| MARKUP.split(' ').all(|used| used != word));

    let web = random.until(
        |r| (0..count).map(|own| page(r, own, count, most_hits)).collect::<Vec<_>>(),
        |web| has_clear_winner(web),
    );
    // Some addresses begin with another.
    let mut addresses: Vec<String> = (0..count + 2)
        .map(|at| format!("https://s{}.com{}", at / 2, ["", "/1-2"][at % 2]))
        .collect();
    random.shuffle(&mut addresses);

    let mut pages = Vec::new();
    for (page, own) in web.iter().zip(&addresses) {
        let other_tag = random.pick(&[
            "",
            "",
            "<meta charset=\"utf-8\">\n",
            "<meta name=\"s\" content=\"s\"/>\n",
        ]);
        let head = format!("{other_tag}<meta property=\"og:url\" content=\"{own}\"/>");
        let body = body(random, page, &word, &addresses, near_misses);
        pages.push(format!("<html>\n<head>\n{head}\n</head>\n<body>\n{body}\n</body>\n</html>"));
    }
    (in_any_case(random, &word), pages)
}

fn page(random: &mut Random, own: usize, count: usize, most_hits: usize) -> Page {
    let mut links: Vec<usize> = (0..count + 2).filter(|&other| other != own).collect();
    random.shuffle(&mut links);
    links.truncate(random.int(0..=(count / 2 + 1).min(MOST_LINKS)));
    Page { hits: random.int(0..=most_hits), links }
}

/// A tie for first place is allowed only among scores that a float holds exactly.
fn has_clear_winner(web: &[Page]) -> bool {
    let shares = |target: usize| {
        let sources = web.iter().filter(move |page| page.links.contains(&target));
        sources.map(|page| page.hits * PARTS / page.links.len())
    };
    let scores: Vec<usize> =
        (0..web.len()).map(|at| web[at].hits * PARTS + shares(at).sum::<usize>()).collect();
    let best = scores.iter().max();
    let winners: Vec<usize> = (0..web.len()).filter(|&at| Some(&scores[at]) == best).collect();
    winners.len() == 1 || winners.into_iter().flat_map(shares).all(|it| it % (PARTS / 8) == 0)
}

fn body(
    random: &mut Random,
    page: &Page,
    word: &str,
    addresses: &[String],
    near_misses: usize,
) -> String {
    let mut pieces = random.vec(page.hits, |r| in_any_case(r, word));
    for _ in 0..random.int(0..=near_misses) {
        // An address that is only text is no link.
        let address = random.pick(addresses);
        let misses =
            [word.repeat(2), format!("{word}X"), format!("x{word}"), word[1..].into(), address];
        pieces.push(random.pick(&misses));
    }
    let mut links = Vec::new();
    for &link in &page.links {
        // The word counts in a link's text too.
        let text = if random.chance(0.3) { pieces.pop() } else { None };
        links.push(format!("<a href=\"{}\">{}</a>", addresses[link], text.unwrap_or_default()));
    }
    pieces.extend(links);
    random.shuffle(&mut pieces);

    let mut body = String::new();
    for piece in pieces {
        body += &piece;
        if !piece.ends_with('>') || random.chance(0.5) {
            body += random.pick(&SEPARATORS);
        }
    }
    body
}

fn in_any_case(random: &mut Random, word: &str) -> String {
    word.chars().map(|it| if random.chance(0.3) { it.to_ascii_uppercase() } else { it }).collect()
}
