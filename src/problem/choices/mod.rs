//! Shrinks an input of a course's own generator, by shrinking the random choices that made it.
//!
//! The generator is run again on fewer or lower choices, so every input that is tried is one that it
//! could have made, and its author writes no shrinker. Hypothesis works the same way. Here each
//! [`Choice`] also has the place in the generator's code that asked for it, and a replay gives each
//! place its own choices in order. So if a generator draws a grid and then commands, shrinking the
//! grid does not shift the choices of the commands.
//!
//! `edits` lists the changes worth trying, and [`shrink_with`] keeps those that still fail.

mod edits;

use std::cell::Cell;
use std::hash::{Hash, Hasher};

use super::{BatchResult, Shrink, Size, shrink_with, words};

/// How many choices may be replayed in all, which takes a generator in Python about two seconds.
const MAX_REPLAYED_CHOICES: usize = 600_000;
/// What starting a replay costs, counted in choices.
const REPLAY_OVERHEAD: usize = 10;
/// An input with this many choices is tried alone, since replaying a whole batch costs too much.
const HEAVY_CHOICES: usize = 2000;

/// One random draw. The value 0 stands for the simplest thing that it could have given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Choice {
    /// The id of the place in the generator's code that asked for it.
    pub site: usize,
    pub value: u64,
}

/// An input, and the choices that made it, in the order in which they were drawn.
pub struct Recording {
    pub text: String,
    pub choices: Vec<Choice>,
}

/// Runs the generator on some choices, each cut down to the highest value that it may have. It
/// returns `None` if the generator makes no input from them.
pub type Replay<'a> = &'a dyn Fn(&[Choice]) -> Option<Recording>;

/// Finds a small failing input, starting from one that fails and trying the `tiny` ones first.
pub fn shrink(
    start: Recording,
    tiny: Vec<Recording>,
    replay: Replay,
    mut try_batch: impl FnMut(Vec<&str>) -> BatchResult,
) -> String {
    let generator = &Generator { replay, choices_left: Cell::new(MAX_REPLAYED_CHOICES) };
    let is_heavy = start.choices.len() >= HEAVY_CHOICES;
    let tiny = tiny.into_iter().map(|recording| Generated { recording, generator }).collect();
    let best = shrink_with(Generated { recording: start, generator }, tiny, is_heavy, |batch| {
        try_batch(batch.iter().map(|input| input.recording.text.as_str()).collect())
    });
    best.recording.text
}

/// Measures an input of unknown format by its words, and then by how large each of them is.
pub fn size_of_text(text: &str) -> Size {
    /// Keeps apart the logarithms of neighbouring numbers up to a billion.
    const PRECISION: f64 = (1u64 << 32) as f64;
    let magnitude_of = |word: &str| {
        let number = word.parse::<f64>().ok().filter(|number| number.is_finite());
        let size = number.map_or_else(|| word.bytes().map(f64::from).sum(), f64::abs);
        // With a logarithm, one huge number cannot hide a change in the others.
        (size.ln_1p() * PRECISION) as u64
    };
    let magnitude = words(text).map(magnitude_of).fold(0, u64::saturating_add);
    Size { numbers: words(text).count(), magnitude }
}

/// A generator, with how many more choices it may replay.
struct Generator<'a> {
    replay: Replay<'a>,
    choices_left: Cell<usize>,
}

impl Generator<'_> {
    fn is_exhausted(&self) -> bool {
        self.choices_left.get() == 0
    }

    fn run(&self, choices: &[Choice]) -> Option<Recording> {
        if self.is_exhausted() {
            return None;
        }
        let recording = (self.replay)(choices);
        // Lowering a count leaves many choices unread, and those cost next to nothing.
        let used = recording.as_ref().map_or(choices.len(), |made| made.choices.len());
        self.choices_left.set(self.choices_left.get().saturating_sub(used + REPLAY_OVERHEAD));
        recording
    }
}

/// An input that knows how to make smaller ones.
struct Generated<'a> {
    recording: Recording,
    generator: &'a Generator<'a>,
}

impl Hash for Generated<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.recording.text.hash(state);
    }
}

impl Shrink for Generated<'_> {
    fn size(&self) -> Size {
        size_of_text(&self.recording.text)
    }

    fn smaller(&self) -> impl Iterator<Item = Self> {
        let generator = self.generator;
        edits::simpler_choices(&self.recording, |choices| generator.run(choices))
            .take_while(|_| !generator.is_exhausted())
            .filter_map(|choices| generator.run(&choices))
            .map(move |recording| Self { recording, generator })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Makes a count of up to 9, and that many numbers.
    fn list(choices: &[Choice]) -> Option<Recording> {
        let at = |site| choices.iter().copied().filter(move |choice| choice.site == site);
        let count = Choice { site: 0, value: at(0).next()?.value.min(9) };
        let numbers = at(1).chain(std::iter::repeat(Choice { site: 1, value: 0 }));
        let used: Vec<_> = [count].into_iter().chain(numbers.take(count.value as usize)).collect();
        let text = used.iter().map(|choice| choice.value.to_string()).collect::<Vec<_>>().join(" ");
        Some(Recording { text, choices: used })
    }

    #[test]
    fn a_list_is_cut_down_to_the_one_number_that_fails_and_that_to_its_limit() {
        let numbers = [5, 17, 3, 900, 41, 8].map(|value| Choice { site: 1, value });
        let start = list(&[&[Choice { site: 0, value: 6 }], &numbers[..]].concat()).unwrap();
        let fails = |text: &&str| words(text).any(|word| word.parse::<u64>().unwrap() >= 256);
        let smallest = shrink(start, Vec::new(), &list, |batch| {
            BatchResult::from_failures(&batch.iter().map(fails).collect::<Vec<_>>(), batch.len())
        });
        assert_eq!(smallest, "1 256");
    }

    #[test]
    fn fewer_words_count_before_smaller_ones() {
        let sizes = ["a", "ab", "1 -2", "1 19", "1 20", "0 0 0"].map(size_of_text);
        assert!(sizes.is_sorted_by(|smaller, larger| smaller < larger));
    }
}
