//! A [`Chain`] is some edits that have made progress, and may be carried on to a fix.

use rustc_hash::FxHashSet;

use super::Candidate;
use super::explanation::Explanation;
use super::score::{Progress, Score};
use crate::repair::Edit;
use crate::repair::costs::search::chains as cost;

/// A candidate is screened on this many of the largest passing cases, and as many failing ones.
const LARGE_CASES: usize = 8;

pub struct Chain {
    /// Its edits, by rank.
    pub edits: Vec<usize>,
    /// How it does on the measured cases, from the smallest up.
    pub scores: Vec<Score>,
    /// The mistakes that it still has.
    pub explanation: Explanation,
    /// The edits that have been tried as its next.
    pub tried: FxHashSet<usize>,
    /// How unlikely it is to be on the way to the fix.
    pub cost: f32,
    /// Whether each of its edits has surely mended something, so that it may be shown without a fix.
    pub is_sure: bool,
    /// How many of its edits did some harm as well as good, or did little.
    doubtful_edits: usize,
}

impl Chain {
    /// Makes the chain that has no edits, and stands for the program as it is.
    pub fn empty(scores: Vec<Score>, explanation: Explanation) -> Self {
        let tried = FxHashSet::default();
        Self {
            edits: Vec::new(),
            scores,
            explanation,
            tried,
            cost: 0.0,
            is_sure: true,
            doubtful_edits: 0,
        }
    }

    /// Makes a chain of a candidate that adds one edit to this one, and got these scores.
    pub fn extend(
        &self,
        candidate: Candidate,
        edit: &Edit,
        scores: Vec<Score>,
        explanation: Explanation,
    ) -> Self {
        let progress = Progress::between(&self.scores, &scores);
        let mended_a_mistake = explanation.surely_improves_on(&self.explanation);
        let seems_mended = explanation.improves_on(&self.explanation);
        let by_diagnosis = match (self.explanation.diagnosed(), explanation.diagnosed()) {
            _ if mended_a_mistake => cost::MISTAKE_GONE_EXTRA,
            _ if seems_mended => cost::MISTAKE_SEEMS_GONE_EXTRA,
            (Some([_]), None) => cost::SOLE_DIAGNOSIS_LOST_EXTRA,
            (Some(_), None) => cost::JOINT_DIAGNOSIS_LOST_EXTRA,
            _ => 0.0,
        };
        let is_harmless =
            progress.lost < cost::HARMLESS_LOSS + cost::HARMLESS_LOSS_SHARE * progress.gained;
        let by_harm = if seems_mended || is_harmless {
            cost::HARMLESS_EXTRA
        } else {
            (cost::HARM_WEIGHT * progress.lost / progress.gained).min(cost::MAX_HARM_EXTRA)
        };
        let by_progress = -cost::PROGRESS_WEIGHT * progress.share().max(0.0).sqrt();
        let by_edit = cost::EDIT_EXTRA + cost::EDIT_COST_WEIGHT * candidate.cost;
        let is_clear_progress =
            mended_a_mistake || is_harmless && progress.share() >= cost::CLEAR_PROGRESS;
        // An edit with a reason of its own knows what it mends, where any other may help by luck.
        let is_known_slip = edit.is_obvious() && edit.reason.is_some();
        let is_sure_step = mended_a_mistake || is_clear_progress && is_known_slip;
        Self {
            edits: candidate.edits,
            scores,
            explanation,
            tried: FxHashSet::default(),
            cost: self.cost + by_edit + by_diagnosis + by_harm + by_progress,
            is_sure: self.is_sure && is_sure_step,
            doubtful_edits: self.doubtful_edits + usize::from(!is_clear_progress && !seems_mended),
        }
    }

    /// Whether it may get another edit. A long chain must have earned its length, or edits that fit
    /// the cases by luck would pile up.
    pub fn may_grow(&self) -> bool {
        let length = self.edits.len();
        length < cost::MAX_GUESSED_EDITS || length < cost::MAX_EDITS && self.doubtful_edits <= 1
    }

    pub fn mostly_crashes(&self) -> bool {
        2 * self.scores.iter().filter(|score| score.is_crash()).count() > self.scores.len()
    }

    pub fn has_several_mistakes(&self) -> bool {
        self.explanation.remedies().len() > 1
    }

    /// Its edits with one more, by rank.
    pub fn edits_and(&self, edit: usize) -> Vec<usize> {
        [self.edits.as_slice(), &[edit]].concat()
    }

    /// Its cost, which rises as its likeliest edits are used up. `guesses` counts the edits that have
    /// been tried after any chain that is not sure.
    pub fn priority(&self, batch_size: usize, guesses: usize) -> f32 {
        let doublings = |tried: usize| (1.0 + tried as f32 / batch_size as f32).log2();
        let guessed = if self.is_sure { 0 } else { guesses / cost::GUESSES_PER_TRY };
        self.cost
            + cost::TRIED_EXTRA * doublings(self.tried.len())
            + cost::GUESSED_EXTRA * doublings(guessed)
    }

    /// Orders the cases so that a wrong candidate soon shows. First come a few small failing cases,
    /// which probably show one fault each. Then the largest passing and failing cases alternate, to
    /// catch an edit that only fits the small ones. The rest follow by size.
    pub fn screening_cases(&self, max_failures: usize, count: usize) -> Vec<Score> {
        let (passing, failing): (Vec<Score>, Vec<Score>) =
            self.scores.iter().partition(|score| score.is_right());
        // These are taken at even steps through the smaller half of the failing cases.
        let spread =
            (0..max_failures).filter_map(|i| failing.get(i * failing.len() / (2 * max_failures)));
        let large =
            (0..LARGE_CASES).flat_map(|i| [passing.iter().nth_back(i), failing.iter().nth_back(i)]);
        let mut seen = FxHashSet::default();
        let ordered = spread.chain(large.flatten()).chain(&self.scores);
        ordered.copied().filter(|score| seen.insert(score.case)).take(count).collect()
    }
}
