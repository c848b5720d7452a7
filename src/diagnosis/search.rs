//! The search for the fewest slips that reproduce everything that a program did.
//!
//! It goes in stages. Slips that change the outline of the output are found first, whatever the
//! details. Only to those that fit are the other listed slips added, and then the inferred ones.

use super::model::{Evidence, Model, is_known};
use super::survey::{Candidate, survey};
use crate::problem::{Behaviour, Effort, Problem, RARE, Rarity, Slip, Stage, Variation, Word};

const MOST_SLIPS: usize = 3;
/// Slips of one stage are not tried together if their rarities add up to more.
const MOST_RARITY: Rarity = 5;
/// Tables are inferred in at most so many kinds of memory.
const MOST_MEMORIES: usize = 3;

/// Some listed slips, and the rules that they make.
#[derive(Clone, Default)]
struct Draft<R: 'static> {
    slips: Vec<&'static Slip<R>>,
    rules: R,
}

/// A draft whose outline fits.
struct Outline<R: 'static> {
    draft: Draft<R>,
    /// The first kinds of memory that it fits in.
    memories: Vec<usize>,
    /// The slips that it can take and still fit, once they are needed.
    details: Option<Vec<Candidate<R>>>,
}

struct Search<'a, P: Problem> {
    /// Drafts are tried on the cheaper runs, and only those that fit on them all.
    sample: &'a Evidence<'a, P>,
    whole: &'a Evidence<'a, P>,
    candidates: &'a [Candidate<P::Rules>],
    effort: Effort,
    found: Vec<Model<P>>,
}

type Visit<'a, 'b, P> = &'b mut dyn FnMut(&mut Search<'a, P>, &Draft<<P as Problem>::Rules>);

/// Every smallest model that was found, the likeliest first.
pub fn search<P: Problem>(whole: &Evidence<P>, mut effort: Effort) -> Vec<Model<P>> {
    if !whole.shows_rules() {
        return Vec::new();
    }
    let (sample, candidates) = &survey(whole, &mut effort);
    let mut search = Search { sample, whole, candidates, effort, found: Vec::new() };
    let mut outlines: Vec<Outline<P::Rules>> = Vec::new();
    for count in 0..=MOST_SLIPS {
        let is_certain = |outline: &Outline<_>| is_known::<P>(outline.memories[0]);
        if !outlines.iter().any(is_certain) {
            outlines.extend(search.outlines(count));
            outlines.sort_by_key(|outline| !is_certain(outline));
        }
        outlines.iter_mut().for_each(|outline| search.complete(outline, count));
        if !search.found.is_empty() {
            break;
        }
    }
    search.found.sort_by_key(Model::rank);
    search.found
}

impl<'a, P: Problem> Search<'a, P> {
    fn memories_of_the_outline(&mut self, rules: &P::Rules) -> Vec<usize> {
        self.sample
            .memories(rules, P::Rules::share_an_outline, &mut self.effort)
            .take(MOST_MEMORIES)
            .collect()
    }

    fn outlines(&mut self, count: usize) -> Vec<Outline<P::Rules>> {
        let (mut slips, mut outlines) = (self.candidates.to_vec(), Vec::new());
        slips.retain(|(_, slip)| slip.stage == Stage::Outline);
        self.extend(&Draft::default(), &slips, count, MOST_RARITY, &mut |search, draft| {
            let memories = search.memories_of_the_outline(&draft.rules);
            let Some(&memory) = memories.first() else { return };
            // Where the memory is unknown, any slip fits the runs that it takes off the grid.
            let model = Model {
                slips: draft.slips.iter().copied().cloned().collect(),
                rules: draft.rules.clone(),
                memory,
            };
            if is_known::<P>(memory) || model.needs_every_slip(search.sample) {
                outlines.push(Outline { draft: draft.clone(), memories, details: None });
            }
        });
        outlines
    }

    /// One slip can hide another from the outline: if ignored commands print, any walk fits it.
    fn details(&mut self, draft: &Draft<P::Rules>) -> Vec<Candidate<P::Rules>> {
        let candidates = self.candidates;
        let keeps_the_outline = |(_, slip): &Candidate<P::Rules>| {
            let mut rules = draft.rules.clone();
            (slip.patch)(&mut rules);
            let is_hidden = |search: &mut Self| !search.memories_of_the_outline(&rules).is_empty();
            rules != draft.rules && (slip.stage == Stage::Detail || is_hidden(self))
        };
        candidates.iter().copied().filter(keeps_the_outline).collect()
    }

    /// Tries an outline with further slips, up to `total` in all.
    fn complete(&mut self, outline: &mut Outline<P::Rules>, total: usize) {
        let Outline { draft, memories, details } = outline;
        let count = total - draft.slips.len();
        if count == 0 {
            return self.keep(draft, Vec::new());
        }
        let details = details.get_or_insert_with(|| self.details(draft));
        self.extend(draft, details, count, MOST_RARITY, &mut |search, draft| {
            search.keep(draft, Vec::new())
        });

        let printed = self.sample.0.iter().filter_map(|(input, seen)| match seen {
            Behaviour::Prints(words) => Some((*input, words.as_slice())),
            Behaviour::Crashes => None,
        });
        let printed: Vec<_> = printed.collect();
        for inferred in (1..=count).rev() {
            // Inference is dear, so it goes with the commoner slips only.
            self.extend(
                draft,
                details,
                count - inferred,
                MOST_SLIPS - inferred,
                &mut |search, draft| {
                    let infer =
                        |&memory| draft.rules.infer(memory, &printed, inferred, &mut search.effort);
                    let sets = memories.iter().map(infer).find(|sets| !sets.is_empty());
                    sets.into_iter().flatten().for_each(|slips| search.keep(draft, slips));
                },
            );
        }
    }

    /// Visits the draft with each `count` more of some slips, within a total `rarity`.
    fn extend(
        &mut self,
        draft: &Draft<P::Rules>,
        slips: &[Candidate<P::Rules>],
        count: usize,
        rarity: Rarity,
        visit: Visit<'a, '_, P>,
    ) {
        // The likelier sets go first, in case the effort runs out.
        for total in count..=rarity.min(count * RARE) {
            self.choose(&mut draft.clone(), slips, count, total, visit);
        }
    }

    /// The same, for rarities that add up to exactly `total`.
    fn choose(
        &mut self,
        draft: &mut Draft<P::Rules>,
        slips: &[Candidate<P::Rules>],
        count: usize,
        total: Rarity,
        visit: Visit<'a, '_, P>,
    ) {
        if count == 0 {
            return visit(self, draft);
        }
        let before = draft.rules.clone();
        for (place, &(rarity, slip)) in slips.iter().enumerate() {
            if self.effort.left() == 0 || count * rarity > total {
                return;
            }
            if rarity + (count - 1) * RARE >= total {
                (slip.patch)(&mut draft.rules);
                draft.slips.push(slip);
                self.choose(draft, &slips[place + 1..], count - 1, total - rarity, visit);
                draft.slips.pop();
                draft.rules.clone_from(&before);
            }
        }
    }

    /// Keeps the model of a draft and some inferred slips, if it fits.
    fn keep(&mut self, draft: &Draft<P::Rules>, inferred: Vec<Slip<P::Rules>>) {
        let mut rules = draft.rules.clone();
        inferred.iter().for_each(|slip| (slip.patch)(&mut rules));
        if self.sample.memories(&rules, <[Word]>::eq, &mut self.effort).next().is_some() {
            let slips = draft.slips.iter().map(|&slip| slip.clone()).chain(inferred).collect();
            let model = Model::fitting(slips, self.whole, &mut self.effort);
            self.found.extend(model.filter(|model| model.needs_every_slip(self.whole)));
        }
    }
}
