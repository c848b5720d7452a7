//! Lists the changes to a generator's choices that may give a smaller input, the largest first.
//!
//! Nothing is known of the generator but what replays show. A choice is taken for a count if fewer
//! choices are drawn once it is lowered, and the sites that lose some are those of its loops.

use rustc_hash::FxHashMap;
use std::ops::Range;

use super::{Choice, Recording};
use crate::problem::cuts;

/// How many choices are tested for being a count. Each test costs a replay.
const MAX_COUNTS_TESTED: usize = 40;
/// The largest value that is lowered by a full binary search. A larger one comes from `random()` or
/// a huge range, so it is lowered in only a few steps.
const MAX_FINE_VALUE: u64 = 1 << 40;
/// How many ways there are to lower such a value by halves, quarters and so on.
const COARSE_STEPS: usize = 3;

/// How many draws may lie between a count and the choice of whether to use it.
const MAX_SWITCH_DISTANCE: usize = 2;
/// A replay takes this for the highest value that a choice may have.
const HIGHEST: u64 = u64::MAX;

type Choices = Vec<Choice>;

/// Lists simpler choices than those of a recording. `replay` is used to find out what they mean.
pub fn simpler_choices<'a>(
    recording: &'a Recording,
    replay: impl Fn(&[Choice]) -> Option<Recording> + Copy + 'a,
) -> impl Iterator<Item = Choices> + 'a {
    let choices = &recording.choices[..];
    // Sizes are drawn once and items many times, so the rarest sites matter most.
    let draws = draws_by_site(choices);
    let mut rarest_first: Vec<usize> = (0..choices.len()).collect();
    rarest_first.sort_by_key(|&i| draws[&choices[i].site].len());
    let is_single = |&i: &usize| draws[&choices[i].site].len() == 1;
    let singles: Vec<usize> = rarest_first.iter().copied().take_while(is_single).collect();
    let lowerable: Vec<usize> =
        rarest_first.into_iter().filter(|&i| choices[i].value > 0).collect();

    let counts = lowerable.clone().into_iter().take(MAX_COUNTS_TESTED);
    let shorter = counts
        .filter_map(move |index| Count::detect(choices, index, replay))
        .flat_map(Count::fewer_items);
    let switches = singles.into_iter().take(MAX_COUNTS_TESTED);
    let shorter_after_switch = switches
        .filter_map(move |switch| count_behind_switch(recording, switch, replay))
        .flat_map(Count::fewer_items);
    let zeroed = cuts(choices.len())
        .filter(|range| range.len() > 1)
        .filter(|range| choices[range.clone()].iter().any(|choice| choice.value > 0))
        .map(|range| with_value(choices, 0, |i| range.contains(&i)));
    let lowered = lowerable.clone().into_iter().flat_map(move |index| {
        lower_values(choices[index].value)
            .map(move |value| with_value(choices, value, |i| i == index))
    });
    let lowered_together =
        lowerable.into_iter().flat_map(|index| with_equals_lowered(choices, index));
    let simpler = zeroed.chain(lowered).chain(lowered_together).chain(without_a_round(choices));
    shorter.chain(shorter_after_switch).chain(simpler)
}

/// Finds a count that is hidden behind another choice, the switch.
///
/// In `n = size if random() < 0.3 else randint(1, size)`, the first branch draws no count to lower.
/// This flips the switch, and looks for a choice near it whose highest value gives the same input.
fn count_behind_switch(
    recording: &Recording,
    switch: usize,
    replay: impl Fn(&[Choice]) -> Option<Recording> + Copy,
) -> Option<Count> {
    let choices = &recording.choices;
    [choices[switch].value + 1, HIGHEST].into_iter().find_map(|value| {
        let switched = with_value(choices, value, |i| i == switch);
        let other_branch = replay(&switched).filter(|other| other.choices.len() < choices.len())?;
        let near = switch.saturating_sub(MAX_SWITCH_DISTANCE)..=switch + MAX_SWITCH_DISTANCE;
        near.filter(|&index| index != switch).find_map(|index| {
            let highest = Choice { value: HIGHEST, ..*other_branch.choices.get(index)? };
            let rest = switched.iter().copied().filter(|choice| choice.site != highest.site);
            let same = replay(&rest.chain([highest]).collect::<Choices>())?;
            let count = same.choices.iter().position(|choice| choice.site == highest.site)?;
            if same.text == recording.text {
                Count::detect(&same.choices, count, replay)
            } else {
                None
            }
        })
    })
}

/// The indices of each site's choices.
fn draws_by_site(choices: &[Choice]) -> FxHashMap<usize, Vec<usize>> {
    let mut draws = FxHashMap::<_, Vec<_>>::default();
    for (index, choice) in choices.iter().enumerate() {
        draws.entry(choice.site).or_default().push(index);
    }
    draws
}

/// Lists lower values: 0, 1, and then ones that come ever nearer, as a binary search would.
fn lower_values(value: u64) -> impl Iterator<Item = u64> {
    let steps = std::iter::successors(Some(value / 2), |step| Some(step / 2));
    let count = if value > MAX_FINE_VALUE { COARSE_STEPS } else { usize::MAX };
    let nearer = steps.take_while(|&step| step > 0).take(count).map(move |step| value - step);
    (0..value.min(2)).chain(nearer.filter(|&lower| lower > 1))
}

/// Copies the choices, and gives a value to those whose index `is_changed` accepts.
fn with_value(choices: &[Choice], value: u64, is_changed: impl Fn(usize) -> bool) -> Choices {
    let change = |(i, &choice)| if is_changed(i) { Choice { value, ..choice } } else { choice };
    choices.iter().enumerate().map(change).collect()
}

/// Lowers a choice and all that equal it, for a fault that needs two numbers to be the same.
fn with_equals_lowered(choices: &[Choice], index: usize) -> impl Iterator<Item = Choices> {
    let value = choices[index].value;
    let is_equal = move |i: usize| choices[i].value == value;
    let is_first_of_several = !(0..index).any(is_equal) && (index + 1..choices.len()).any(is_equal);
    let values = lower_values(value).filter(move |_| is_first_of_several);
    values.map(move |lower| with_value(choices, lower, is_equal))
}

/// Leaves out one round of a loop that has no count, such as one that ends by chance.
fn without_a_round(choices: &[Choice]) -> impl Iterator<Item = Choices> {
    (0..choices.len()).filter_map(|start| {
        let rest = &choices[start + 1..];
        let next_round = rest.iter().position(|choice| choice.site == choices[start].site)?;
        Some([&choices[..start], &rest[next_round..]].concat())
    })
}

/// A choice that says how many items some loops make.
struct Count {
    choices: Choices,
    index: usize,
    loops: Vec<Loop>,
}

/// A loop of the generator. A *round* is one iteration, and an *item* is what one unit of its count
/// adds.
struct Loop {
    /// The index of the choice with which each round begins.
    rounds: Vec<usize>,
    /// How many rounds make one item, as the cells of a row do.
    rounds_per_item: usize,
}

/// How the rounds of a loop belong to its items.
#[derive(Clone, Copy)]
enum Layout {
    /// One item after another, as the rows of a table.
    Rows,
    /// One round for each item in turn, as the columns of a table.
    Columns,
}

impl Loop {
    fn item_count(&self) -> usize {
        self.rounds.len() / self.rounds_per_item
    }

    /// The indices of the choices that make some of the items.
    fn choices_of(&self, items: &Range<usize>, layout: Layout) -> impl Iterator<Item = usize> {
        let item_of = move |round: usize| match layout {
            Layout::Rows => round / self.rounds_per_item,
            Layout::Columns => round % self.item_count(),
        };
        let rounds = (0..self.rounds.len()).filter(move |&round| items.contains(&item_of(round)));
        // Where the last round ends is unknown, so only its first choice goes. A replay ignores the
        // rest.
        rounds.flat_map(|round| {
            let start = self.rounds[round];
            start..self.rounds.get(round + 1).copied().unwrap_or(start + 1)
        })
    }
}

impl Count {
    /// Finds the loops that a choice counts, if there are any.
    fn detect(
        choices: &[Choice],
        index: usize,
        replay: impl Fn(&[Choice]) -> Option<Recording>,
    ) -> Option<Self> {
        let lowered =
            replay(&with_value(choices, choices[index].value.checked_sub(1)?, |i| i == index))?;
        let remaining = draws_by_site(&lowered.choices);
        let mut sites: Vec<_> = draws_by_site(choices).into_iter().collect();
        sites.sort_by_key(|(_, rounds)| rounds[0]);

        let mut loops = Vec::<Loop>::new();
        for (site, rounds) in sites {
            let lost = rounds.len().saturating_sub(remaining.get(&site).map_or(0, Vec::len));
            // A site that first draws before the previous loop's last round is in that loop's body.
            let is_within_a_loop = loops.last().is_some_and(|it| it.rounds.last() > rounds.first());
            if lost > 0 && !is_within_a_loop {
                loops.push(Loop { rounds, rounds_per_item: lost });
            }
        }
        (!loops.is_empty()).then_some(Self { choices: choices.into(), index, loops })
    }

    /// Lowers the count, so that the last items go, and then takes items out from anywhere.
    fn fewer_items(self) -> impl Iterator<Item = Choices> {
        let (choices, index) = (self.choices.clone(), self.index);
        let value = choices[index].value;
        let truncated =
            lower_values(value).map(move |lower| with_value(&choices, lower, |i| i == index));
        let item_count = self.loops.iter().map(Loop::item_count).max().unwrap_or(0);
        let is_table = self.loops.iter().any(|it| it.rounds_per_item > 1);
        let layouts: &[_] =
            if is_table { &[Layout::Rows, Layout::Columns] } else { &[Layout::Rows] };
        let removed = cuts(item_count)
            .filter(move |items| items.len() as u64 <= value)
            .flat_map(move |items| layouts.iter().map(move |&layout| (items.clone(), layout)))
            .flat_map(move |(items, layout)| self.without_items(&items, layout));
        truncated.chain(removed)
    }

    /// Takes some items out. If they are the first, an index into them, such as a start row, must
    /// drop by as many. So this also tries lowering each choice that is drawn only once.
    fn without_items(&self, items: &Range<usize>, layout: Layout) -> Vec<Choices> {
        let removed_count = items.len() as u64;
        let mut kept: Vec<_> = self.choices.iter().copied().map(Some).collect();
        let count = self.choices[self.index];
        kept[self.index] = Some(Choice { value: count.value - removed_count, ..count });
        for index in self.loops.iter().flat_map(|it| it.choices_of(items, layout)) {
            kept[index] = None;
        }
        let kept: Choices = kept.into_iter().flatten().collect();

        let mut variants = vec![kept.clone()];
        if items.start == 0 {
            let draws = draws_by_site(&kept);
            let is_single =
                |choice: &Choice| choice.site != count.site && draws[&choice.site].len() == 1;
            for (index, choice) in kept.iter().enumerate().filter(|(_, choice)| is_single(choice)) {
                let lower = choice.value.checked_sub(removed_count);
                variants.extend(lower.map(|lower| with_value(&kept, lower, |i| i == index)));
            }
        }
        variants
    }
}
