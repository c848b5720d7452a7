//! The part of a sequence that slices pick.

use pyo3::prelude::*;
use pyo3::types::PySlice;

/// Evenly spaced indices. Equal indices make equal parts.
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

    pub fn at(self, place: usize) -> usize {
        (self.first + place as isize * self.stride) as usize
    }

    pub fn sliced(self, slice: &Bound<PySlice>) -> PyResult<Self> {
        let slice = slice.indices(self.length as isize)?;
        let length = slice.slicelength;
        Ok(Self {
            first: if length > 0 { self.at(slice.start as usize) as isize } else { 0 },
            stride: if length > 1 { self.stride * slice.step } else { 1 },
            length,
        })
    }

    /// From the lowest index to just past the highest.
    pub fn span(self) -> (usize, usize) {
        let Some(last) = self.length.checked_sub(1) else { return (0, 0) };
        (self.at(0).min(self.at(last)), self.at(0).max(self.at(last)) + 1)
    }

    /// The start, stop and step of a slice that picks these indices.
    pub fn bounds(self) -> (isize, Option<isize>, isize) {
        let (low, end) = self.span();
        let stop = if self.stride > 0 { Some(end) } else { low.checked_sub(1) };
        (self.first, stop.map(|stop| stop as isize), self.stride)
    }
}
