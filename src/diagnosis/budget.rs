//! Bounds a search by the work that it does, so that it ends at the same place on any machine.

/// The work that a search may still do, in the units of `Prediction::work`.
pub struct WorkBudget {
    left: usize,
}

impl WorkBudget {
    pub fn new(work: usize) -> Self {
        Self { left: work }
    }

    pub fn unlimited() -> Self {
        Self::new(usize::MAX)
    }

    pub fn left(&self) -> usize {
        self.left
    }

    pub fn spend(&mut self, work: usize) {
        self.left = self.left.saturating_sub(work);
    }
}
