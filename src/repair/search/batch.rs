//! Chooses which edits a chain tries next.

use rustc_hash::FxHashMap;

use super::chain::Chain;
use super::clues::Clues;
use super::{Candidate, Search, digest};
use crate::problem::Remedy;
use crate::repair::costs::search as cost;

/// An edit, by its rank, with its cost as the next of some chain.
#[derive(Clone, Copy)]
struct Priced {
    rank: usize,
    cost: f32,
}

impl Search<'_, '_> {
    /// Makes candidates of the likeliest edits that a chain has yet to try.
    pub(super) fn next_batch(&mut self, parent: usize) -> Vec<Candidate> {
        let (chain, first_size) =
            (&self.chains[parent], self.analysis.dialect.search_effort.first_batch);
        let remedies = chain.explanation.remedies();
        let is_first = chain.tried.is_empty() && chain.is_sure;
        // Later batches grow with the edits tried, so that a long search starts the compiler less
        // often.
        let later_size = cost::SMALLEST_LATER_BATCH * first_size + chain.tried.len() / 2;
        let size = if is_first {
            first_size
        } else {
            later_size.min(cost::LARGEST_LATER_BATCH * first_size)
        };
        let (mut batch, mut useless) = (Vec::new(), Vec::new());
        for Priced { rank, cost } in self.price_edits(chain, remedies) {
            match self.candidate(chain.edits_and(rank), cost) {
                Some(candidate) => batch.push(candidate),
                None => useless.push(rank),
            }
            if batch.len() == size {
                break;
            }
        }
        if chain.tried.is_empty() && remedies.len() > 1 {
            batch.extend(self.mend_all_at_once(chain, remedies).take(first_size));
        }
        self.chains[parent].tried.extend(useless);
        batch
    }

    /// Makes candidates with a likely edit for each mistake, which spares a round for each if right.
    fn mend_all_at_once(
        &self,
        chain: &Chain,
        remedies: &[Remedy],
    ) -> impl Iterator<Item = Candidate> {
        let mut combinations = vec![(0.0, chain.edits.clone())];
        for &remedy in remedies {
            let likeliest = self.price_edits(chain, &[remedy]);
            let mut longer = Vec::new();
            for (sum, edits) in &combinations {
                let unused = likeliest.iter().filter(|edit| !edits.contains(&edit.rank));
                for edit in unused.take(cost::EDITS_COMBINED_PER_MISTAKE) {
                    longer.push((sum + edit.cost, [edits, &[edit.rank][..]].concat()));
                }
            }
            combinations = longer;
        }
        combinations.sort_by(|(one, _), (other, _)| one.total_cmp(other));
        combinations.into_iter().filter_map(|(cost, edits)| self.candidate(edits, cost))
    }

    /// Returns `None` if the edits overlap, or their text has been run already.
    fn candidate(&self, edits: Vec<usize>, cost: f32) -> Option<Candidate> {
        let text = self.text_with(edits.iter().map(|&rank| &self.edits[rank]))?;
        (!self.tried_texts.contains(&digest(&text))).then_some(Candidate { edits, cost, text })
    }

    /// Prices each edit that a chain has not tried as a remedy for some mistakes, the cheapest first.
    fn price_edits(&self, chain: &Chain, remedies: &[Remedy]) -> Vec<Priced> {
        let clues = Clues::of(self.analysis, &chain.scores, remedies, self.crash_line);
        let branch_costs = self.coverage.branch_costs(&chain.scores);
        let price = |rank: usize| {
            let edit = &self.edits[rank];
            let evidence = self.feedback[rank]
                + clues.extra_cost(edit)
                + self.coverage.extra_cost(&branch_costs, edit);
            Priced { rank, cost: edit.cost + evidence }
        };
        let mut priced: Vec<_> =
            (0..self.edits.len()).filter(|rank| !chain.tried.contains(rank)).map(price).collect();
        let cheapest_first = |one: &Priced, other: &Priced| one.cost.total_cmp(&other.cost);
        priced.sort_by(cheapest_first);
        // Rivals are edits of the same kinds to the same statement. Each after the first costs more.
        let mut rivals = FxHashMap::default();
        for Priced { rank, cost } in &mut priced {
            let edit = &self.edits[*rank];
            let statement = edit.changes[0].site.statement().map(|statement| statement.id);
            let count = rivals.entry((statement, edit.kinds)).or_insert(0.0f32);
            *count += 1.0;
            *cost += cost::RIVALS_EXTRA * count.log2();
        }
        priced.sort_by(cheapest_first);
        priced
    }
}
