//! What can be said of a program that no model fits: what every input that it fails on has.

use rustc_hash::FxHashSet;

use super::interview::{Interview, pool};
use super::noise::{Run, Sieve};
use crate::problem::{Behaviour, Feature, Problem};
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

pub fn observe<P: Problem>(interview: &mut Interview<P>) -> Vec<Phrase> {
    let sieve = Sieve::likely(&interview.runs).remove(0);
    let (probes, others) = pool::<P>();
    let pool: Vec<_> = others.into_iter().chain(probes).map(|it| (it.features(None), it)).collect();
    // A need may be an accident of the runs so far, so the program gets a chance to refute it.
    let mut tested = FxHashSet::default();
    for _ in 0..3 {
        let mut questions = Vec::new();
        for Need { feature, least, .. } in needs(&interview.runs, &sieve, 0) {
            if tested.insert((feature, least.amount)) {
                let lacking =
                    pool.iter().filter(|(features, _)| features[feature].amount < least.amount);
                let mut lacking: Vec<_> = lacking.filter(|it| interview.is_fresh(&it.1)).collect();
                lacking.sort_by_key(|(features, _)| -features[feature].amount);
                questions.extend(lacking.into_iter().take(TESTS).map(|(_, input)| input.clone()));
            }
        }
        interview.ask(questions);
    }

    let worded = |Need { least: Feature { mut finding, amount, .. }, passes, most, .. }| {
        let Phrase { arguments, .. } =
            phrase!("", passed = passes.len(), most = most, least = amount);
        finding.arguments.extend(arguments);
        finding
    };
    let mut said: Vec<_> =
        needs(&interview.runs, &sieve, SUPPORT).into_iter().map(worded).collect();
    let is_right = |run: &&Run<P>| sieve.read(run).as_ref() == Some(&run.answer);
    let (right, printed) = (interview.runs.iter().filter(is_right).count(), interview.runs.len());
    if sieve != Sieve::NONE
        && (SUPPORT..printed).contains(&right)
        && failures(&interview.runs, &sieve).count() > 0
    {
        said.insert(0, phrase!("seen-extra-output", passed = right));
    }
    said
}

/// The features of each failure, up to its first wrong line.
fn failures<P: Problem>(runs: &[Run<P>], sieve: &Sieve) -> impl Iterator<Item = Vec<Feature>> {
    runs.iter().filter_map(|run| {
        let line = match (sieve.read(run)?, &run.answer) {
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
fn needs<P: Problem>(runs: &[Run<P>], sieve: &Sieve, support: usize) -> Vec<Need> {
    let lesser = |a: Vec<Feature>, b: Vec<Feature>| {
        a.into_iter().zip(b).map(|(a, b)| if a.amount <= b.amount { a } else { b }).collect()
    };
    let least = failures(runs, sieve).reduce(lesser).unwrap_or_default();
    let passed = runs.iter().filter(|run| sieve.read(run).as_ref() == Some(&run.answer));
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
