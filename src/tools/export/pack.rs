//! Makes a WebAssembly module short enough to paste: DEFLATE (RFC 1951), then base64.

use std::collections::HashMap;

const WINDOW: usize = 32 << 10;
/// One short of the format's longest, which has a code of its own.
const LONGEST_MATCH: usize = 257;
const MOST_CANDIDATES: usize = 256;

/// One block with the fixed Huffman codes, and greedy matches.
pub fn deflate(data: &[u8]) -> Vec<u8> {
    let mut bits = Bits::default();
    bits.push(0b011, 3);

    // Where each run of three bytes was seen.
    let mut places: HashMap<&[u8], Vec<usize>> = HashMap::new();
    let mut next = 0;
    for at in 0..data.len() {
        let earlier = places.entry(&data[at..data.len().min(at + 3)]).or_default();
        if at == next {
            if let Some((length, from)) = longest_match(data, at, earlier) {
                bits.push_match(length, at - from);
                next += length;
            } else {
                bits.push_symbol(data[at].into());
                next += 1;
            }
        }
        earlier.push(at);
    }

    bits.push_symbol(256);
    bits.bytes
}

/// Its length, and where it starts.
fn longest_match(data: &[u8], at: usize, earlier: &[usize]) -> Option<(usize, usize)> {
    let near = earlier.iter().rev().take(MOST_CANDIDATES).take_while(|&&from| at - from <= WINDOW);
    let matches = near.map(|&from| {
        let pairs = data[at..].iter().zip(&data[from..]).take(LONGEST_MATCH);
        (pairs.take_while(|(a, b)| a == b).count(), from)
    });
    matches.max()
}

/// A length's or a distance's code, its extra bits and their number. Each doubling of the value
/// has `codes` codes.
fn bucket(value: usize, codes: usize) -> (usize, usize, u32) {
    let width = (value / codes).checked_ilog2().unwrap_or(0);
    (width as usize * codes + (value >> width), value % (1 << width), width)
}

#[derive(Default)]
struct Bits {
    bytes: Vec<u8>,
    count: usize,
}

impl Bits {
    fn push(&mut self, value: usize, width: u32) {
        for bit in 0..width {
            self.bytes.resize(self.count / 8 + 1, 0);
            self.bytes[self.count / 8] |= ((value >> bit) as u8 & 1) << (self.count % 8);
            self.count += 1;
        }
    }

    /// A Huffman code goes in with its highest bit first.
    fn push_code(&mut self, code: usize, width: u32) {
        self.push(code.reverse_bits() >> (usize::BITS - width), width);
    }

    fn push_match(&mut self, length: usize, distance: usize) {
        let (code, extra, width) = bucket(length - 3, 4);
        self.push_symbol(257 + code);
        self.push(extra, width);

        let (code, extra, width) = bucket(distance - 1, 2);
        self.push_code(code, 5);
        self.push(extra, width);
    }

    fn push_symbol(&mut self, symbol: usize) {
        match symbol {
            0..144 => self.push_code(0x30 + symbol, 8),
            144..256 => self.push_code(0x190 + symbol - 144, 9),
            256..280 => self.push_code(symbol - 256, 7),
            _ => self.push_code(0xc0 + symbol - 280, 8),
        }
    }
}

/// Without padding, which Node does not need.
pub fn base64(bytes: &[u8]) -> String {
    const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let mut text = String::new();
    for chunk in bytes.chunks(3) {
        let mut bits = 0;
        for (&byte, shift) in chunk.iter().zip([16, 8, 0]) {
            bits |= usize::from(byte) << shift;
        }
        for index in 0..=chunk.len() {
            text.push(DIGITS[(bits >> (18 - 6 * index)) & 63].into());
        }
    }
    text
}
