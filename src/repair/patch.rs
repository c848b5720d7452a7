//! A [`Patch`] replaces some bytes of a text.
//!
//! Every patch is made against the learner's own text, so any that do not overlap can be applied
//! together.

use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Patch {
    pub range: Range<usize>,
    pub text: String,
}

impl Patch {
    pub fn new(range: Range<usize>, text: impl Into<String>) -> Self {
        Self { range, text: text.into() }
    }

    pub fn insert(at: usize, text: impl Into<String>) -> Self {
        Self::new(at..at, text)
    }

    /// Shrinks it to the bytes that differ, which leaves more room for other patches.
    pub fn narrow(self, whole: &str) -> Self {
        fn shared(pairs: impl Iterator<Item = (char, char)>) -> usize {
            pairs.take_while(|(old, new)| old == new).map(|(old, _)| old.len_utf8()).sum()
        }
        let (old, new) = (&whole[self.range.clone()], self.text.as_str());
        let tail = shared(old.chars().rev().zip(new.chars().rev()));
        let (old, new) = (&old[..old.len() - tail], &new[..new.len() - tail]);
        let head = shared(old.chars().zip(new.chars()));
        Self::new(self.range.start + head..self.range.end - tail, &new[head..])
    }
}

/// Returns a part of a text with the patches inside it made, or `None` if two overlap or one
/// crosses the part's edge.
pub fn apply<'p>(
    whole: &str,
    part: Range<usize>,
    patches: impl IntoIterator<Item = &'p Patch>,
) -> Option<String> {
    let touches = |patch: &&Patch| patch.range.end >= part.start && patch.range.start <= part.end;
    let mut patches: Vec<_> = patches.into_iter().filter(touches).collect();
    patches.sort_by_key(|patch| (patch.range.start, patch.range.end));
    let (mut text, mut done, mut last) = (String::new(), part.start, None);
    for patch in patches {
        // Two identical insertions count as overlapping.
        if last.replace(patch) == Some(patch) {
            return None;
        }
        // A patch that starts before `done` overlaps the last, and `get` then returns `None`.
        text.extend([whole.get(done..patch.range.start)?, &patch.text]);
        done = patch.range.end;
    }
    Some(text + whole.get(done..part.end)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn patches_apply_in_any_order_unless_they_overlap() {
        let (first, last) = (Patch::new(0..1, "x"), Patch::insert(5, "!"));
        assert_eq!(apply("a + b", 0..5, [&last, &first]).unwrap(), "x + b!");
        assert_eq!(apply("a + b", 4..5, [&last, &first]).unwrap(), "b!");
        assert_eq!(apply("a + b", 0..5, [&first, &Patch::new(0..3, "")]), None);
        assert_eq!(apply("a + b", 0..5, [&last, &last]), None);
        assert_eq!(apply("a + b", 2..5, [&Patch::new(0..3, "")]), None);
    }

    #[test]
    fn narrowing_keeps_whole_characters() {
        assert_eq!(Patch::new(0..9, "가라다").narrow("가나다"), Patch::new(3..6, "라"));
    }
}
