//! WRONG: it throws a drawn card away unless its partner is already there.
//!
//! It can be worth buying a card whose partner comes in a later round.

pub fn solution(mut coin: i32, cards: Vec<i32>) -> i32 {
    let (hand, deck) = cards.split_at(cards.len() / 3);
    let mut table = Table::new(cards.len());
    for &card in hand {
        table.reveal(card, 0);
    }

    let mut round = 1;
    for drawn in deck.chunks(2) {
        for &card in drawn {
            table.reveal(card, 1);
        }
        // The mistake: these cards can no longer pair with a later one.
        for &card in drawn {
            table.prices[card as usize - 1] = None;
        }
        match table.take_cheapest_pair() {
            Some(price) if price <= coin => coin -= price,
            _ => break,
        }
        round += 1;
    }
    round
}

struct Table {
    /// The price of card c is at c - 1, once it has been seen.
    prices: Vec<Option<usize>>,
    /// How many unplayed pairs cost 0, 1 and 2 coins.
    pairs: [u32; 3],
}

impl Table {
    fn new(card_count: usize) -> Self {
        Self { prices: vec![None; card_count], pairs: [0; 3] }
    }

    fn reveal(&mut self, card: i32, price: usize) {
        let card = card as usize;
        let partner = self.prices.len() + 1 - card;
        self.prices[card - 1] = Some(price);
        if let Some(partner_price) = self.prices[partner - 1] {
            self.pairs[price + partner_price] += 1;
        }
    }

    /// Removes the pair, and returns its price.
    fn take_cheapest_pair(&mut self) -> Option<i32> {
        let price = self.pairs.iter().position(|&count| count > 0)?;
        self.pairs[price] -= 1;
        Some(price as i32)
    }
}
