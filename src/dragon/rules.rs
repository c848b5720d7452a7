//! The rules, stated once: which way a segment points, and which squares count.

/// How many quarter turns a segment is from the first one.
///
/// Each generation appends the directions so far, last first, each turned once. Reading a list
/// backwards and then forwards is how a Gray code is built, so the turns are its set bits.
#[inline]
pub const fn turns(segment: u64) -> u32 {
    (segment ^ (segment >> 1)).count_ones()
}

/// Finds the squares between two columns whose four corners are marked, by their top-left corners.
///
/// A word holds 64 points of one column, downwards from bit 0. Each argument is such a word and
/// the one below it.
#[inline(always)]
pub fn squares(left: [u64; 2], right: [u64; 2]) -> u64 {
    let (both, below) = (left[0] & right[0], left[1] & right[1]);
    both & (both >> 1 | below << 63)
}

/// Lists the rows that are set in a word of a column.
#[inline]
pub fn rows_of(word: u64) -> impl Iterator<Item = i64> {
    let remaining = std::iter::successors(Some(word), |word| Some(word & word.wrapping_sub(1)));
    remaining.take_while(|&word| word != 0).map(|word| word.trailing_zeros().into())
}
