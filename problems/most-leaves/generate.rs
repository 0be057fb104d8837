use judge::Random;

const MOST: i64 = 1_000_000_000;

pub fn generate(random: &mut Random) -> (i32, i32) {
    // Solutions that the site accepts fill each level before the next, which is not always best.
    // What the site expects where the two differ is unknown, so those inputs are left out.
    let (budget, split_limit) = random.until(limits, |&(budget, split_limit)| {
        let shapes = (0..=split_limit.ilog2()).map(|twos| (twos, (split_limit >> twos).ilog(3)));
        let filled = shapes.clone().map(|(twos, threes)| level_by_level(budget, twos, threes));
        filled.max() == shapes.map(|(twos, threes)| most_leaves(budget, twos, threes)).max()
    });
    (budget as i32, split_limit as i32)
}

fn limits(random: &mut Random) -> (i64, i64) {
    let most = random.pick(&[50, 1000, 1_000_000, MOST, MOST]);
    let any = random.int(1..=most);
    // A product of twos and threes can be reached exactly, and one less cannot.
    let power = 2_i64.pow(random.int(0..=any.ilog2()));
    let product = power * 3_i64.pow((any / power).ilog(3));
    let split_limit = random.pick(&[any, any, product, product - 1]).max(1);
    // Both limits matter when the budget is from half of the split limit to all of it.
    let close = random.int(split_limit / 3..=split_limit);
    let (less, any) = (random.int(0..=split_limit), random.int(0..=MOST));
    (random.pick(&[close, close, less, any]), split_limit)
}

fn level_by_level(mut budget: i64, twos: u32, threes: u32) -> i64 {
    let mut leaves = 1;
    for level in 0..twos + threes {
        let splits = budget.min(leaves);
        budget -= splits;
        leaves += if level < twos { splits } else { 2 * splits };
    }
    leaves
}

/// The most leaves with `twos` levels that split in two, above `threes` levels that split in three.
fn most_leaves(budget: i64, twos: u32, threes: u32) -> i64 {
    let triples_per_branch = (3_i64.pow(threes) - 1) / 2;
    // The fewest doubles that open enough branches for so many triples.
    let doubles_needed = |triples: i64| {
        let mut width = (triples + triples_per_branch - 1) / triples_per_branch;
        let mut doubles = 0;
        for _ in 0..twos {
            width = (width + 1) / 2;
            doubles += width;
        }
        doubles
    };

    let (mut low, mut high) = (0, 2_i64.pow(twos) * triples_per_branch);
    while low < high {
        let triples = (low + high + 1) / 2;
        if triples + doubles_needed(triples) <= budget {
            low = triples;
        } else {
            high = triples - 1;
        }
    }
    let doubles = (budget - low).min(2_i64.pow(twos) - 1);
    1 + doubles + 2 * low
}
