//! The indices that a slice, or a slice of a slice, picks from a sequence.

use pyo3::prelude::*;
use pyo3::types::PySlice;
use std::ops::Range;

/// Evenly spaced indices. Two selections of the same indices are equal.
#[derive(Clone, Copy, PartialEq, Hash)]
pub struct Selection {
    pub first: isize,
    pub stride: isize,
    pub length: usize,
}

impl Selection {
    pub fn all(length: usize) -> Self {
        Self { first: 0, stride: 1, length }
    }

    /// The index in the whole sequence of the item at a *place*, which is an index in this
    /// selection.
    pub fn at(self, place: usize) -> usize {
        (self.first + place as isize * self.stride) as usize
    }

    /// Slices this selection. An empty or one-item result is normalised, so that equal selections
    /// compare equal.
    pub fn slice(self, slice: &Bound<PySlice>) -> PyResult<Self> {
        let slice = slice.indices(self.length as isize)?;
        let length = slice.slicelength;
        Ok(Self {
            first: if length > 0 { self.at(slice.start as usize) as isize } else { 0 },
            stride: if length > 1 { self.stride * slice.step } else { 1 },
            length,
        })
    }

    /// The range from the lowest index to just past the highest.
    pub fn span(self) -> Range<usize> {
        let Some(last) = self.length.checked_sub(1) else { return 0..0 };
        self.at(0).min(self.at(last))..self.at(0).max(self.at(last)) + 1
    }

    /// The start, stop and step of a slice that picks these indices.
    pub fn slice_arguments(self) -> (isize, Option<isize>, isize) {
        let Range { start, end } = self.span();
        let stop = if self.stride > 0 { Some(end) } else { start.checked_sub(1) };
        (self.first, stop.map(|stop| stop as isize), self.stride)
    }
}
