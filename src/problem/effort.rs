//! The budget of a search.

use std::time::Instant;

/// What a search may still spend. Work is counted so that a report is repeatable, and the clock
/// matters only on a busy machine.
pub struct Effort {
    left: usize,
    deadline: Option<Instant>,
}

impl Effort {
    pub fn new(work: usize, deadline: Instant) -> Self {
        Self { left: work, deadline: Some(deadline) }
    }

    pub fn unbounded() -> Self {
        Self { left: usize::MAX, deadline: None }
    }

    pub fn left(&self) -> usize {
        self.left
    }

    pub fn spend(&mut self, work: usize) {
        let left = self.left.saturating_sub(work);
        let is_late =
            left >> 16 != self.left >> 16 && self.deadline.is_some_and(|it| Instant::now() > it);
        self.left = if is_late { 0 } else { left };
    }
}
