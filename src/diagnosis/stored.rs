//! A [`Diagnosis`] that is rebuilt from a report, to be drawn or to guide the search for a fix.
//!
//! Reports are pickled, so they hold each named mistake as text: the ids of its forms, with spaces
//! between, after a `?` if other mistakes fit as well. Only this file reads or writes that text.
//! The pickled field is called `patch`, but it is not a `Patch` function.

use super::evidence::Evidence;
use super::mistake::Mistake;
use super::output_filter::OutputFilter;
use super::rules::{Behaviour, BoundsStyle, Diagnosable, ModelRules};
use super::runs::{RawRun, Run};
use crate::problem::{EditKind, Remedy, Roles};

/// The name and the patch of debug prints, which change no rule.
pub const EXTRA_OUTPUT: &str = "extra-output";
const REMOVE_EXTRA_OUTPUT: Remedy = Remedy::new(&[EditKind::Format], &[Roles::PRINT]);
/// What the patch of a choice between explanations starts with.
const CHOICE_MARK: &str = "? ";

/// Writes the first of some alternatives as a report stores it.
pub fn stored_ids<R>(alternatives: &[Vec<&Mistake<R>>]) -> String {
    let ids: Vec<_> = alternatives[0].iter().map(|mistake| mistake.id.as_str()).collect();
    let mark = if alternatives.len() > 1 { CHOICE_MARK } else { "" };
    format!("{mark}{}", ids.join(" "))
}

/// What one name in a report stands for.
#[derive(Clone)]
enum Part<R> {
    /// One or more mistakes that the program has.
    Mistakes(Vec<Mistake<R>>),
    /// The mistakes of the first of several explanations that no input tells apart.
    Choice(Vec<Mistake<R>>),
    /// Debug prints.
    ExtraOutput,
}

impl<R: ModelRules> Part<R> {
    fn restore(patch: &str) -> Option<Self> {
        if patch == EXTRA_OUTPUT {
            return Some(Self::ExtraOutput);
        }
        let find = |id: &str| {
            let listed = R::catalogue().iter().find(|mistake| mistake.id == id);
            listed.cloned().or_else(|| R::inferred_mistake(id))
        };
        let choice = patch.strip_prefix(CHOICE_MARK);
        let ids = choice.unwrap_or(patch).split_whitespace();
        let mistakes: Vec<_> = ids.map(find).collect::<Option<_>>()?;
        let part = if choice.is_some() { Self::Choice } else { Self::Mistakes };
        (!mistakes.is_empty()).then(|| part(mistakes))
    }

    fn mistakes(&self) -> &[Mistake<R>] {
        match self {
            Self::Mistakes(mistakes) | Self::Choice(mistakes) => mistakes,
            Self::ExtraOutput => &[],
        }
    }
}

/// The mistakes that a report names, in its order.
pub struct Diagnosis<P: Diagnosable> {
    parts: Vec<Part<P::Rules>>,
}

impl<P: Diagnosable> Diagnosis<P> {
    /// Rebuilds a diagnosis from a patch for each name, unless one is unknown to this release.
    pub fn restore(patches: &[impl AsRef<str>]) -> Option<Self> {
        let parts = patches.iter().map(|patch| Part::restore(patch.as_ref()));
        Some(Self { parts: parts.collect::<Option<_>>()? })
    }

    /// What usually mends each part.
    pub fn remedies(&self) -> Vec<Remedy> {
        let remedy = |part: &Part<P::Rules>| match part {
            Part::Mistakes(mistakes) | Part::Choice(mistakes) => mistakes[0].remedy,
            Part::ExtraOutput => REMOVE_EXTRA_OUTPUT,
        };
        self.parts.iter().map(remedy).collect()
    }

    /// The right rules with every mistake in them.
    pub fn rules(&self) -> P::Rules {
        P::Rules::with_mistakes(self.parts.iter().flat_map(Part::mistakes))
    }

    /// Whether the model's state must equal the program's at every step, so that it can be drawn as
    /// the program's own.
    pub fn determines_program_state(&self) -> bool {
        self.parts.iter().all(|part| {
            !matches!(part, Part::Choice(_)) && !part.mistakes().iter().any(|it| it.is_symptom)
        })
    }

    /// Whether no run refutes the diagnosis.
    pub fn reproduces(&self, raw_runs: Vec<RawRun<P>>) -> bool {
        self.fits(&Run::all(raw_runs))
    }

    /// Finds the fewest parts that reproduce the runs of an edited program, if any do.
    pub fn remaining(&self, raw_runs: Vec<RawRun<P>>) -> Option<Self> {
        let runs = Run::all(raw_runs);
        // Each subset of the parts is a number with a bit for each part.
        let mut subsets: Vec<usize> = (0..1 << self.parts.len()).collect();
        subsets.sort_by_key(|subset| subset.count_ones());
        let select = |subset: usize| {
            let indices = (0..self.parts.len()).filter(|index| subset >> index & 1 == 1);
            Self { parts: indices.map(|index| self.parts[index].clone()).collect() }
        };
        subsets.into_iter().map(select).find(|diagnosis| diagnosis.fits(&runs))
    }

    /// Finds a bounds style in which the rules do what the program did in one run.
    pub fn bounds_style_for(&self, raw_run: RawRun<P>) -> Option<BoundsStyle> {
        let (run, rules) = (Run::new(raw_run)?, self.rules());
        rules.bounds_styles().find(|&bounds_style| {
            match rules.predict(bounds_style, &run.input).behaviour {
                None => false,
                // One output is too few to tell the debug prints in it from the answer.
                Some(Behaviour::Prints(_)) if self.has_extra_output() => run.output.is_some(),
                predicted => predicted == OutputFilter::NONE.read(&run),
            }
        })
    }

    fn has_extra_output(&self) -> bool {
        self.parts.iter().any(|part| matches!(part, Part::ExtraOutput))
    }

    /// Whether no run refutes the rules, in some bounds style and through some fitting filter.
    fn fits(&self, runs: &[Run<P>]) -> bool {
        let mut filters = vec![OutputFilter::NONE];
        if self.has_extra_output() {
            filters = OutputFilter::likely(runs);
            filters.retain(|filter| *filter != OutputFilter::NONE);
        }
        let rules = self.rules();
        filters.iter().any(|filter| {
            let evidence = Evidence::new(runs, filter);
            rules.bounds_styles().any(|bounds_style| evidence.allows(&rules, bounds_style))
        })
    }
}
