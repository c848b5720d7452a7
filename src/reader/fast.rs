//! Short cuts with which the reader takes the usual layouts at vector speed.
//!
//! Each takes only what it is sure of and reports no error, so the plain way can always take over.

use fearless_simd::{prelude::*, u8x16, u8x32};

use crate::error::Field;
use crate::memory::append;

/// How much room a buffer needs past its last value, since [`spaced_digits`] copies 16 at a time.
pub const SPARE_ROOM: usize = 16;

/// Reads one to three digits before a space, and returns their value and their length. It has no
/// branch on the length, which a processor could not predict.
#[inline(always)]
pub fn number(bytes: &[u8; 4]) -> Option<(i64, usize)> {
    // Each digit becomes its value. Adding 0x76 then sets the top bit of any byte that is over 9.
    let digits = u32::from_le_bytes(*bytes) ^ 0x3030_3030;
    let non_digits = (digits.wrapping_add(0x7676_7676) | digits) & 0x8080_8080;
    let length = non_digits.trailing_zeros() as usize / 8;
    (length > 0 && bytes.get(length)?.is_ascii_whitespace()).then(|| {
        let [_, hundreds, tens, ones] = (digits << (32 - 8 * length)).to_le_bytes().map(i64::from);
        (hundreds * 100 + tens * 10 + ones, length)
    })
}

#[derive(Clone, Copy)]
pub struct Number {
    pub value: i64,
    /// The offset of the space after it.
    pub end: usize,
}

/// Reads `N` numbers under 200, each before one space. All are worked out at once, so that no
/// number waits for the one before.
#[inline(always)]
pub fn numbers<S: Simd, const N: usize>(simd: S, text: &[u8; 16]) -> Option<[Number; N]> {
    let (chunk, zeros) = (u8x16::from_slice(simd, text), u8x16::splat(simd, 0));
    let is_digit = (chunk - b'0').simd_le(9);
    let ones = is_digit.select(chunk - b'0', zeros);
    let tens = is_digit.select(zeros.slide::<15>(ones), zeros);
    let hundreds = zeros.slide::<15>(tens);
    let values = (ones + (tens + hundreds * 10) * 10).to_array();

    let digits = is_digit.to_bitmask();
    let mut spaces = is_space(chunk).to_bitmask();
    let too_large = hundreds.simd_gt(1).to_bitmask() | digits << 1 & digits << 2 & digits << 3;
    // The text is understood up to the first byte that is no small number or the space after one.
    let known = (digits & !too_large | spaces & digits << 1).trailing_ones() as usize;
    let found = std::array::from_fn(|_| {
        let end = spaces.trailing_zeros() as usize;
        spaces &= spaces.wrapping_sub(1);
        Number { value: values[end.wrapping_sub(1) % 16].into(), end }
    });
    (found[N - 1].end < known).then_some(found)
}

/// Takes one-digit numbers until `values` has `goal`, if each is followed by one space or line end
/// as in the statement, and otherwise none. `values` has room. Returns the number of bytes consumed.
#[inline(always)]
pub fn canonical_digits(text: &[u8], field: Field, goal: usize, values: &mut Vec<u8>) -> usize {
    let ((least, span), before) = (digit_range(field), values.len());
    let pairs = text.as_chunks().0;
    let pairs = &pairs[..pairs.len().min(goal - before)];
    let mut max_excess = 0;
    // A digit with the right separator is within `span` of the least such pair, read as one u16.
    let excess =
        |pair, end| u16::from_le_bytes(pair).wrapping_sub(u16::from_le_bytes([least, end]));
    append(
        values,
        pairs.iter().map(|&pair| {
            max_excess = excess(pair, b' ').min(excess(pair, b'\n')).max(max_excess);
            [u16::from_le_bytes(pair) as u8 & 0x0f]
        }),
    );
    if max_excess > span.into() {
        values.truncate(before);
    }
    2 * (values.len() - before)
}

/// Takes one-digit numbers a vector of text at a time, however they are spaced, until something
/// else turns up or `values` would outgrow `goal`. Returns the number of bytes consumed.
#[inline(always)]
pub fn spaced_digits<S: Simd>(
    simd: S,
    text: &[u8],
    field: Field,
    goal: usize,
    values: &mut Vec<u8>,
) -> usize {
    let (least, span) = digit_range(field);
    let mut at = 0;
    while let Some(window) = text[at..].first_chunk::<33>() {
        let chunk = u8x32::from_slice(simd, &window[..32]);
        let is_digit = (chunk - least).simd_le(span);
        let digit_bits = is_digit.to_bitmask();
        let space_bits =
            is_space(chunk).to_bitmask() | u64::from(window[32].is_ascii_whitespace()) << 32;
        let length = values.len() + digit_bits.count_ones() as usize;
        let lone_digits = digit_bits & space_bits >> 1;
        if (lone_digits | space_bits) as u32 != u32::MAX || length > goal {
            break;
        }
        // No two digits touch, so there are 16 at most; a copy of fixed size is the quickest.
        let packed = (chunk - b'0').compress(is_digit).to_array();
        values.extend_from_slice(&packed[..SPARE_ROOM]);
        values.truncate(length);
        at += 32;
    }
    at
}

/// Returns the least digit that a field allows, as a character, and how many more follow it.
#[inline(always)]
fn digit_range(field: Field) -> (u8, u8) {
    (b'0' + field.min as u8, (field.max.min(9) - field.min) as u8)
}

#[inline(always)]
fn is_space<S: Simd, V: SimdInt<S, Element = u8>>(chunk: V) -> V::Mask {
    chunk.simd_eq(b' ') | (chunk - b'\t').simd_le(b'\r' - b'\t')
}
