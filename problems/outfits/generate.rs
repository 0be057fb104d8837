use judge::Random;

pub fn generate(random: &mut Random) -> Vec<Vec<String>> {
    let count = random.size(1..=30);
    // With a kind for every item, there are 2³⁰ - 1 outfits: too many to list.
    let some = random.int(1..=count);
    let kind_count = random.pick(&[some, some, count.min(3), count.div_ceil(2), count]);

    // Short words start and end one another, and a name is often a kind's word too. Long words
    // may differ only in their last letters.
    let word = random.pick(&["[ab_]{1,4}", "[a-z_]{1,20}", "winter_wear_for_[a-c]{4}"]);
    let kinds = random.unique(kind_count, |r| r.pattern(word));
    let names = random.unique(count, |r| r.pattern(word));

    // Every kind gets one item, and the items of a kind do not stand together.
    let crowded = random.few(&kinds);
    let mut clothes = Vec::new();
    for (index, name) in names.into_iter().enumerate() {
        let kind = kinds.get(index).cloned().unwrap_or_else(|| random.pick(&crowded));
        clothes.push(vec![name, kind]);
    }
    random.shuffle(&mut clothes);
    clothes
}
