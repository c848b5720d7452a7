//! Searches for the fewest mistakes that reproduce everything that a program did.
//!
//! It goes in stages. Sets of mistakes that give every output its shape are found first, whatever
//! the values. Only to such a [`ShapeFit`] are the other listed mistakes added, and then the
//! inferred ones. All sets of one size are tried before any larger set.

use super::budget::WorkBudget;
use super::evidence::{Evidence, Match};
use super::mistake::{Effect, Mistake, RARE, Rarity};
use super::model::Model;
use super::rules::{BoundsStyle, Diagnosable, ModelRules};
use super::screening::{CandidateMistake, Screening, screen};

/// With more mistakes than this, some set would fit nearly any program.
const MAX_MISTAKES: usize = 3;
/// The mistakes of one stage are not tried together if their rarities add up to more.
const MAX_RARITY: Rarity = 5;
/// Inference is expensive, so it goes with the commoner mistakes only. Their rarities, with 1 for
/// each inferred table, may add up to this.
const MAX_RARITY_WITH_INFERENCE: Rarity = MAX_MISTAKES;
/// Tables are inferred in at most this many bounds styles, since each costs a search of its own.
const MAX_BOUNDS_STYLES: usize = 3;

/// Some listed mistakes that are being tried, and the rules that they make.
#[derive(Clone, Default)]
struct Draft<R: 'static> {
    mistakes: Vec<&'static Mistake<R>>,
    rules: R,
}

impl<R: Clone> Draft<R> {
    fn owned_mistakes(&self) -> Vec<Mistake<R>> {
        self.mistakes.iter().copied().cloned().collect()
    }
}

/// A draft that gives every output of the sample its shape.
struct ShapeFit<R: 'static> {
    draft: Draft<R>,
    /// The first bounds styles in which it does so. There is at least one.
    bounds_styles: Vec<BoundsStyle>,
    /// The mistakes that it can take and keep that shape. They are found when first needed.
    additions: Option<Vec<CandidateMistake<R>>>,
}

impl<R> ShapeFit<R> {
    fn has_known_bounds_style(&self) -> bool {
        self.bounds_styles[0] != BoundsStyle::Unknown
    }
}

struct Search<'a, P: Diagnosable> {
    /// Drafts are tried on this sample first. Only those that fit it are tried on all the evidence.
    sample: &'a Evidence<'a, P>,
    evidence: &'a Evidence<'a, P>,
    candidates: &'a [CandidateMistake<P::Rules>],
    budget: WorkBudget,
    found: Vec<Model<P>>,
}

/// What is done with each draft that [`Search::for_each_set`] makes.
type Visit<'a, 'b, P> = &'b mut dyn FnMut(&mut Search<'a, P>, &Draft<<P as Diagnosable>::Rules>);

/// Returns every smallest model that is found within the budget, the likeliest first.
pub fn find_models<P: Diagnosable>(
    evidence: &Evidence<P>,
    mut budget: WorkBudget,
) -> Vec<Model<P>> {
    if !evidence.shows_rules() {
        return Vec::new();
    }
    let Screening { sample, candidates } = &screen(evidence, &mut budget);
    let mut search = Search { sample, evidence, candidates, budget, found: Vec::new() };
    let mut fits: Vec<ShapeFit<P::Rules>> = Vec::new();
    for count in 0..=MAX_MISTAKES {
        if !fits.iter().any(ShapeFit::has_known_bounds_style) {
            fits.extend(search.find_shape_fits(count));
            fits.sort_by_key(|fit| !fit.has_known_bounds_style());
        }
        for fit in &mut fits {
            search.complete(fit, count);
        }
        if !search.found.is_empty() {
            break;
        }
    }
    search.found.sort_by_key(Model::rank);
    search.found
}

impl<'a, P: Diagnosable> Search<'a, P> {
    fn bounds_styles_with_right_shape(&mut self, rules: &P::Rules) -> Vec<BoundsStyle> {
        let bounds_styles =
            self.sample.fitting_bounds_styles(rules, Match::Shape, &mut self.budget);
        bounds_styles.take(MAX_BOUNDS_STYLES).collect()
    }

    /// Finds the sets of `count` mistakes that give every output of the sample its shape.
    fn find_shape_fits(&mut self, count: usize) -> Vec<ShapeFit<P::Rules>> {
        let mut candidates = self.candidates.to_vec();
        candidates.retain(|candidate| candidate.mistake.effect == Effect::Shape);
        let mut fits = Vec::new();
        self.for_each_set(
            &Draft::default(),
            &candidates,
            count,
            MAX_RARITY,
            &mut |search, draft| {
                let bounds_styles = search.bounds_styles_with_right_shape(&draft.rules);
                let Some(&bounds_style) = bounds_styles.first() else { return };
                // With an unknown bounds style, any mistake fits the runs that it takes out of bounds.
                let model = Model {
                    mistakes: draft.owned_mistakes(),
                    rules: draft.rules.clone(),
                    bounds_style,
                };
                if bounds_style != BoundsStyle::Unknown || model.needs_every_mistake(search.sample)
                {
                    fits.push(ShapeFit { draft: draft.clone(), bounds_styles, additions: None });
                }
            },
        );
        fits
    }

    /// Finds the mistakes that a draft can take and keep its shape. Some of those could change the
    /// shape but are hidden by the draft: if every command prints, any walk has the same shape.
    fn find_additions(&mut self, draft: &Draft<P::Rules>) -> Vec<CandidateMistake<P::Rules>> {
        let mut additions = self.candidates.to_vec();
        additions.retain(|CandidateMistake { mistake, .. }| {
            let rules = draft.rules.with_mistake(mistake);
            rules != draft.rules
                && (mistake.effect == Effect::Values
                    || !self.bounds_styles_with_right_shape(&rules).is_empty())
        });
        additions
    }

    /// Tries a shape fit with further mistakes, so that it has `total` in all.
    fn complete(&mut self, fit: &mut ShapeFit<P::Rules>, total: usize) {
        let ShapeFit { draft, bounds_styles, additions } = fit;
        let count = total - draft.mistakes.len();
        if count == 0 {
            return self.keep_if_it_fits(draft, Vec::new());
        }
        let additions = additions.get_or_insert_with(|| self.find_additions(draft));
        self.for_each_set(draft, additions, count, MAX_RARITY, &mut |search, draft| {
            search.keep_if_it_fits(draft, Vec::new())
        });

        let outputs: Vec<_> = self.sample.outputs().collect();
        for inferred in (1..=count).rev() {
            let max_rarity = MAX_RARITY_WITH_INFERENCE - inferred;
            self.for_each_set(
                draft,
                additions,
                count - inferred,
                max_rarity,
                &mut |search, draft| {
                    let infer = |&bounds_style| {
                        draft.rules.infer(bounds_style, &outputs, inferred, &mut search.budget)
                    };
                    let sets = bounds_styles.iter().map(infer).find(|sets| !sets.is_empty());
                    for mistakes in sets.unwrap_or_default() {
                        search.keep_if_it_fits(draft, mistakes);
                    }
                },
            );
        }
    }

    /// Visits the draft with every set of `count` more candidates, up to a summed rarity.
    fn for_each_set(
        &mut self,
        draft: &Draft<P::Rules>,
        candidates: &[CandidateMistake<P::Rules>],
        count: usize,
        max_rarity: Rarity,
        visit: Visit<'a, '_, P>,
    ) {
        // The likelier sets go first, in case the budget runs out.
        for total in count..=max_rarity.min(count * RARE) {
            self.for_each_set_of_rarity(&mut draft.clone(), candidates, count, total, visit);
        }
    }

    /// Visits the draft with every set of `count` more candidates whose rarities add up to `total`.
    fn for_each_set_of_rarity(
        &mut self,
        draft: &mut Draft<P::Rules>,
        candidates: &[CandidateMistake<P::Rules>],
        count: usize,
        total: Rarity,
        visit: Visit<'a, '_, P>,
    ) {
        if count == 0 {
            return visit(self, draft);
        }
        let before = draft.rules.clone();
        for (index, &CandidateMistake { mistake, rarity }) in candidates.iter().enumerate() {
            // The candidates only get rarer from here.
            if self.budget.left() == 0 || count * rarity > total {
                return;
            }
            let can_reach_total = rarity + (count - 1) * RARE >= total;
            if can_reach_total {
                (mistake.patch)(&mut draft.rules);
                draft.mistakes.push(mistake);
                let later = &candidates[index + 1..];
                self.for_each_set_of_rarity(draft, later, count - 1, total - rarity, visit);
                draft.mistakes.pop();
                draft.rules.clone_from(&before);
            }
        }
    }

    /// Keeps the model of a draft and some inferred mistakes, if it reproduces all the evidence.
    fn keep_if_it_fits(&mut self, draft: &Draft<P::Rules>, inferred: Vec<Mistake<P::Rules>>) {
        let mut rules = draft.rules.clone();
        for mistake in &inferred {
            (mistake.patch)(&mut rules);
        }
        let first_fit =
            self.sample.fitting_bounds_styles(&rules, Match::Exact, &mut self.budget).next();
        if first_fit.is_some() {
            let mistakes = [draft.owned_mistakes(), inferred].concat();
            let model = Model::fit(mistakes, self.evidence, &mut self.budget);
            self.found.extend(model.filter(|model| model.needs_every_mistake(self.evidence)));
        }
    }
}
