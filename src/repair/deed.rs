//! What an edit does, in the words of someone who describes a fix.

#[derive(Clone, Copy, PartialEq)]
pub enum Deed {
    /// One more or less, or `<=` for `<`.
    Nudge,
    /// Makes a size larger.
    Grow,
    /// Counts from 1 and not from 0, or the other way.
    Offset,
    /// One number, name or place for another.
    Replace,
    /// One axis for the other.
    Mirror,
    Reorder,
    /// Plus for minus, or one way round for the other.
    Flip,
    /// Another connective, or the opposite test.
    Logic,
    /// Tests one thing more.
    Check,
    /// Changes which branch a statement is in.
    Branch,
    Jump,
    Delete,
    Move,
    Add,
    /// Starts something afresh.
    Reset,
    /// Starts something at 0.
    Zero,
    Reverse,
    /// Copies what was shared, or shares what was copied.
    Alias,
    /// Makes a number of a text.
    Convert,
    /// Takes a remainder.
    Wrap,
    /// Takes a move back.
    Retreat,
    /// Changes what is printed beside the answer.
    Format,
}

/// Several deeds can come to the same edit.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Deeds(u32);

impl FromIterator<Deed> for Deeds {
    fn from_iter<I: IntoIterator<Item = Deed>>(deeds: I) -> Self {
        deeds.into_iter().map(Self::of).fold(Self::default(), Self::and)
    }
}

impl Deeds {
    pub fn of(deed: Deed) -> Self {
        Self(1 << deed as u32)
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn has(self, deed: Deed) -> bool {
        self.0 & Self::of(deed).0 != 0
    }
}
