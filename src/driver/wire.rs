//! The bytes between the judge and a solution. Both know the types, so nothing is tagged.
//!
//! An integer, a bool or a char is a zigzag LEB128 number, and a float is 8 big-endian bytes.
//! A string or a `Vec` is its length and then its contents. Arrays and tuples are their items.
//! `export/runtime.js` has the same encoding in JavaScript.

/// Encoding gives up soon after this many bytes, and the judge refuses the answer.
pub const ANSWER_LIMIT: usize = 64 << 20;

pub trait Encode {
    fn encode(&self, out: &mut Vec<u8>);

    fn encode_list(items: &[Self], out: &mut Vec<u8>)
    where
        Self: Sized,
    {
        encode_items(items, out);
    }
}

pub fn bytes_of(value: &impl Encode) -> Vec<u8> {
    let mut bytes = Vec::new();
    value.encode(&mut bytes);
    bytes
}

/// Input that ends early reads as zeros.
pub trait Decode: Sized {
    fn decode(input: &mut &[u8]) -> Self;

    fn decode_list(input: &mut &[u8]) -> Vec<Self> {
        decode_items(input)
    }

    fn decode_grid(input: &mut &[u8]) -> Vec<Vec<Self>> {
        decode_items(input)
    }
}

/// Repeats the default methods without generics, so that lists and grids of the site's types are
/// compiled once, with the driver, and not on each edit.
macro_rules! precompiled {
    (Encode) => {
        fn encode_list(items: &[Self], out: &mut Vec<u8>) {
            encode_items(items, out);
        }
    };
    (Decode) => {
        fn decode_list(input: &mut &[u8]) -> Vec<Self> {
            decode_items(input)
        }
        fn decode_grid(input: &mut &[u8]) -> Vec<Vec<Self>> {
            decode_items(input)
        }
    };
}

impl Encode for i128 {
    #[inline(never)]
    fn encode(&self, out: &mut Vec<u8>) {
        let mut bits = ((self << 1) ^ (self >> 127)) as u128;
        while bits >= 0x80 {
            out.push(bits as u8 | 0x80);
            bits >>= 7;
        }
        out.push(bits as u8);
    }
}

impl Decode for i128 {
    #[inline(never)]
    fn decode(input: &mut &[u8]) -> Self {
        let mut bits = 0_u128;
        let mut shift = 0;
        while let Some(&byte) = input.split_off_first() {
            bits |= u128::from(byte & 0x7f).wrapping_shl(shift);
            shift += 7;
            if byte < 0x80 {
                break;
            }
        }
        (bits >> 1) as i128 ^ -((bits & 1) as i128)
    }
}

macro_rules! integers {
    ($($int:ident $(($lists:ident))?),+) => {$(
        impl Encode for $int {
            $($lists!(Encode);)?
            fn encode(&self, out: &mut Vec<u8>) {
                i128::try_from(*self).ok().expect("an answer must fit in i128").encode(out);
            }
        }
        impl Decode for $int {
            $($lists!(Decode);)?
            fn decode(input: &mut &[u8]) -> Self {
                // The judge checks ranges, but `usize` has only 32 bits in WebAssembly.
                let number = i128::decode(input).try_into().ok();
                number.expect(concat!("an argument does not fit in ", stringify!($int)))
            }
        }
    )+};
}

integers!(i8, i16, i32(precompiled), i64(precompiled), isize, u8, u16, u32, u64, u128, usize);

/// Types that travel as another.
macro_rules! carried {
    ($($type:ty as $carrier:ty, $back:expr;)+) => {$(
        impl Encode for $type {
            precompiled!(Encode);
            fn encode(&self, out: &mut Vec<u8>) {
                (*self as $carrier).encode(out);
            }
        }
        impl Decode for $type {
            precompiled!(Decode);
            fn decode(input: &mut &[u8]) -> Self {
                $back(<$carrier>::decode(input))
            }
        }
    )+};
}

carried! {
    bool as i128, |number| number != 0;
    char as i128, |code| char::from_u32(code as u32).unwrap_or(char::REPLACEMENT_CHARACTER);
    f32 as f64, |number| number as f32;
}

impl Encode for f64 {
    fn encode(&self, out: &mut Vec<u8>) {
        out.extend_from_slice(&self.to_be_bytes());
    }
}

impl Decode for f64 {
    fn decode(input: &mut &[u8]) -> Self {
        f64::from_be_bytes(std::array::from_fn(|_| *input.split_off_first().unwrap_or(&0)))
    }
}

/// Every item takes a byte at least, so a corrupt length cannot ask for much memory.
pub fn decode_length(input: &mut &[u8]) -> usize {
    (i128::decode(input) as usize).min(input.len())
}

impl Encode for str {
    fn encode(&self, out: &mut Vec<u8>) {
        self.len().encode(out);
        out.extend_from_slice(&self.as_bytes()[..self.len().min(ANSWER_LIMIT)]);
    }
}

impl Encode for String {
    precompiled!(Encode);
    fn encode(&self, out: &mut Vec<u8>) {
        self.as_str().encode(out);
    }
}

impl Decode for String {
    precompiled!(Decode);
    fn decode(input: &mut &[u8]) -> Self {
        let length = decode_length(input);
        String::from_utf8_lossy(input.split_off(..length).unwrap_or_default()).into_owned()
    }
}

fn encode_items<T: Encode>(items: &[T], out: &mut Vec<u8>) {
    items.len().encode(out);
    for item in items {
        if out.len() > ANSWER_LIMIT {
            return;
        }
        item.encode(out);
    }
}

fn decode_items<T: Decode>(input: &mut &[u8]) -> Vec<T> {
    (0..decode_length(input)).map(|_| T::decode(input)).collect()
}

impl<T: Encode> Encode for [T] {
    fn encode(&self, out: &mut Vec<u8>) {
        T::encode_list(self, out);
    }
}

impl<T: Encode> Encode for Vec<T> {
    fn encode(&self, out: &mut Vec<u8>) {
        T::encode_list(self, out);
    }
}

impl<T: Decode> Decode for Vec<T> {
    fn decode(input: &mut &[u8]) -> Self {
        T::decode_list(input)
    }

    fn decode_list(input: &mut &[u8]) -> Vec<Self> {
        T::decode_grid(input)
    }
}

impl<T: Encode, const N: usize> Encode for [T; N] {
    fn encode(&self, out: &mut Vec<u8>) {
        self.iter().for_each(|item| item.encode(out));
    }
}

impl<T: Decode, const N: usize> Decode for [T; N] {
    fn decode(input: &mut &[u8]) -> Self {
        std::array::from_fn(|_| T::decode(input))
    }
}

/// A borrowed argument is leaked, which the end of the process makes good.
macro_rules! references {
    ($($mut:tt)?) => {
        impl<T: Encode + ?Sized> Encode for &$($mut)? T {
            fn encode(&self, out: &mut Vec<u8>) {
                (**self).encode(out);
            }
        }
        impl<T: Decode> Decode for &'static $($mut)? T {
            fn decode(input: &mut &[u8]) -> Self {
                Box::leak(Box::new(T::decode(input)))
            }
        }
        impl<T: Decode> Decode for &'static $($mut)? [T] {
            fn decode(input: &mut &[u8]) -> Self {
                Vec::decode(input).leak()
            }
        }
        impl Decode for &'static $($mut)? str {
            fn decode(input: &mut &[u8]) -> Self {
                String::decode(input).leak()
            }
        }
    };
}

references!();
references!(mut);

/// Tuples of all these items, and of every shorter tail.
macro_rules! tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<$first: Encode, $($rest: Encode),*> Encode for ($first, $($rest),*) {
            #[allow(non_snake_case)]
            fn encode(&self, out: &mut Vec<u8>) {
                let ($first, $($rest),*) = self;
                $first.encode(out);
                $($rest.encode(out);)*
            }
        }
        impl<$first: Decode, $($rest: Decode),*> Decode for ($first, $($rest),*) {
            fn decode(input: &mut &[u8]) -> Self {
                ($first::decode(input), $($rest::decode(input)),*)
            }
        }
        tuples!($($rest)*);
    };
}

tuples!(A B C D E F G H I J K L);
