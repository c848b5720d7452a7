//! What can be said of a program that no model fits: what every input that it fails on has.

use rustc_hash::FxHashSet;

use super::output_filter::OutputFilter;
use super::rules::{Behaviour, Diagnosable};
use super::runs::{InputPool, Run, RunLog};
use crate::translation::{Phrase, phrase};

/// How many runs an observation must rest on, and how many more are asked for to test it.
const SUPPORT: usize = 6;
const TESTS: usize = 8;
const MOST_SAID: usize = 2;

/// Every failure has at least so much of a feature.
struct Need {
    feature: usize,
    least: Feature,
    /// The runs that have less and passed, and the most that any of those has.
    passes: FxHashSet<usize>,
    most: i64,
}

pub fn observe<P: Diagnosable>(log: &mut RunLog<P>) -> Vec<Phrase> {
    let filter = OutputFilter::likely(&log.runs).remove(0);
    let InputPool { probes, large: others } = InputPool::<P>::new();
    let pool: Vec<_> = others.into_iter().chain(probes).map(|it| (it.features(None), it)).collect();
    // A need may be an accident of the runs so far, so the program gets a chance to refute it.
    let mut tested = FxHashSet::default();
    for _ in 0..3 {
        let mut questions = Vec::new();
        for Need { feature, least, .. } in needs(&log.runs, &filter, 0) {
            if tested.insert((feature, least.amount)) {
                let lacking =
                    pool.iter().filter(|(features, _)| features[feature].amount < least.amount);
                let mut lacking: Vec<_> = lacking.filter(|it| log.is_untried(&it.1)).collect();
                lacking.sort_by_key(|(features, _)| -features[feature].amount);
                questions.extend(lacking.into_iter().take(TESTS).map(|(_, input)| input.clone()));
            }
        }
        log.run(questions);
    }

    let worded = |Need { least: Feature { mut finding, amount, .. }, passes, most, .. }| {
        let Phrase { arguments, .. } =
            phrase!("", passed = passes.len(), most = most, least = amount);
        finding.arguments.extend(arguments);
        finding
    };
    let mut said: Vec<_> = needs(&log.runs, &filter, SUPPORT).into_iter().map(worded).collect();
    let is_right = |run: &&Run<P>| filter.read(run).as_ref() == Some(&run.answer);
    let (right, printed) = (log.runs.iter().filter(is_right).count(), log.runs.len());
    if filter != OutputFilter::NONE
        && (SUPPORT..printed).contains(&right)
        && failures(&log.runs, &filter).count() > 0
    {
        said.insert(0, phrase!("seen-extra-output", passed = right));
    }
    said
}

/// The features of each failure, up to its first wrong line.
fn failures<P: Diagnosable>(
    runs: &[Run<P>],
    filter: &OutputFilter,
) -> impl Iterator<Item = Vec<Feature>> {
    runs.iter().filter_map(|run| {
        let line = match (filter.read(run)?, &run.answer) {
            (seen, answer) if seen == *answer => return None,
            (Behaviour::Prints(seen), Behaviour::Prints(answer)) => {
                Some(seen.iter().zip(answer).take_while(|(seen, due)| seen == due).count())
            }
            _ => None,
        };
        Some(run.input.features(line))
    })
}

/// The needs that account for the most passes, each for at least `support` that those before it
/// do not.
fn needs<P: Diagnosable>(runs: &[Run<P>], filter: &OutputFilter, support: usize) -> Vec<Need> {
    let lesser = |a: Vec<Feature>, b: Vec<Feature>| {
        a.into_iter().zip(b).map(|(a, b)| if a.amount <= b.amount { a } else { b }).collect()
    };
    let least = failures(runs, filter).reduce(lesser).unwrap_or_default();
    let passed = runs.iter().filter(|run| filter.read(run).as_ref() == Some(&run.answer));
    let passed: Vec<_> = passed.map(|run| run.input.features(None)).collect();
    let need = |(feature, least): (usize, Feature)| {
        let amount = |&run: &usize| passed[run][feature].amount;
        let passes: FxHashSet<_> =
            (0..passed.len()).filter(|run| amount(run) < least.amount).collect();
        let most = passes.iter().map(amount).max().unwrap_or(0);
        (least.amount > least.ordinary).then_some(Need { feature, least, passes, most })
    };
    let mut needs: Vec<_> = least.into_iter().enumerate().filter_map(need).collect();
    needs.sort_by_key(|need| usize::MAX - need.passes.len());
    let mut covered = FxHashSet::default();
    needs.retain(|need| {
        let is_news = need.passes.difference(&covered).count() >= support;
        covered.extend(need.passes.iter().copied().filter(|_| is_news));
        is_news
    });
    needs.truncate(if support == 0 { MOST_SAID + 1 } else { MOST_SAID });
    needs
}

/// How much an input has of something. What either happens or not is 1 or 0.
pub struct Feature {
    pub finding: Phrase,
    pub amount: i64,
    /// Nearly any fault needs this much to show, so needing it says nothing.
    pub ordinary: i64,
}

impl Feature {
    pub fn new(finding: Phrase, amount: impl Into<i64>, ordinary: i64) -> Self {
        Self { finding, amount: amount.into(), ordinary }
    }
}
