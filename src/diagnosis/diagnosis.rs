//! Naming mistakes, but only those that have predicted what a program does on fresh inputs.

use std::cell::LazyCell;
use std::time::Instant;

use super::interview::{Interview, pool, right};
use super::model::{Evidence, Model, is_known};
use super::naming::{Part, parts};
use super::noise::Sieve;
use super::search::search;
use super::shrink;
use crate::problem::{Behaviour, Effort, Prediction, Problem, Slip, Variation};

/// The work that a search may take.
const WORK: usize = 60_000_000;
/// How often the program may be questioned.
const ROUNDS: usize = 6;
/// How many fresh inputs of each kind test a model, and how many at most tell rivals from it.
const FRESH: usize = 10;
const TELLING: usize = 12;
/// With fewer runs than this, or fewer that a model predicted, nothing is named.
const FEWEST_RUNS: usize = 24;
const FEWEST_CONFIRMED: usize = 6;
/// Each slip after the first needs so many runs that print something.
const RICH_RUNS_PER_SLIP: usize = 12;

pub struct Diagnosis<P> {
    pub parts: Vec<Part>,
    /// The smallest input found on which the model fails in the way that was asked for.
    pub failure: Option<P>,
}

/// `crashes` says which kind of failure to look for an example of. No search goes on past `deadline`.
pub fn diagnose<P: Problem>(
    interview: &mut Interview<P>,
    crashes: bool,
    deadline: Instant,
) -> Option<Diagnosis<P>> {
    interview.catch_up();
    let (sieve, mut models) =
        (1..).zip(Sieve::likely(&interview.runs)).find_map(|(place, sieve)| {
            let models = search(
                &Evidence::of(&interview.runs, &sieve),
                Effort::new(WORK / place / place, deadline),
            );
            (!models.is_empty()).then_some((sieve, models))
        })?;
    let (probes, others) = pool::<P>();
    // Whose predictions are being tested, how many have come true, and its smallest failure.
    let (mut tested, mut confirmed, mut failure) = (None, 0, None);
    for _ in 0..ROUNDS {
        let evidence = Evidence::of(&interview.runs, &sieve);
        models = models
            .into_iter()
            .filter_map(|it| Model::fitting(it.slips, &evidence, &mut Effort::unbounded()))
            .collect();
        models.sort_by_key(Model::rank);
        if models.is_empty() {
            (models, confirmed) = (search(&evidence, Effort::new(WORK, deadline)), 0);
        }
        let leader = models.first().filter(|leader| !leader.slips.is_empty())?;
        let fresh = |inputs: &'_ [P]| -> Vec<P> {
            inputs.iter().filter(|input| interview.is_fresh(input)).cloned().collect()
        };
        let (probes, others) = (fresh(&probes), fresh(&others));
        let (mut questions, mut close) = (Vec::new(), Vec::new());
        if tested.as_ref() != Some(&leader.rules) {
            tested = Some(leader.rules.clone());
            (failure, close) =
                (smallest_failure(leader, &evidence, crashes), beyond(leader, &evidence));
            questions.extend(failure.clone());
        }
        if confirmed == 0 {
            let is_rich = |input: &&P| leader.predict(input).is_some_and(|it| it.says_much());
            questions.extend(probes.iter().filter(is_rich).take(FRESH).cloned());
            let is_predicted = |input: &&P| leader.predict(input).is_some();
            questions
                .extend(others.iter().chain(&probes).filter(is_predicted).take(FRESH).cloned());
        }
        let rivals = models[1..].iter().chain(&close);
        let pool = [probes, others].concat();
        add_telling(&mut questions, leader, rivals, &pool);

        let replies = interview.ask(questions);
        if replies == 0 {
            let is_sure = confirmed >= FEWEST_CONFIRMED
                && is_borne_out(leader, &Evidence::of(&interview.runs, &sieve), &pool);
            return is_sure
                .then(|| Diagnosis { parts: parts(&models, sieve != Sieve::NONE), failure });
        }
        confirmed += replies;
    }
    None
}

/// Slips that make a program crash or print nothing can be piled up to fit any such program, and
/// those that take it off the grid can excuse any run there. So a model must predict more.
fn is_borne_out<P: Problem>(model: &Model<P>, evidence: &Evidence<P>, pool: &[P]) -> bool {
    let is_known = is_known::<P>(model.memory);
    let is_rich = |(input, seen): &&(&P, Behaviour)| match seen {
        Behaviour::Prints(words) if !is_known => {
            words.iter().any(|&it| it != 0) && model.predict(input).is_some()
        }
        _ => seen.says_much(),
    };
    let predicted = || pool.iter().filter(|input| model.predict(input).is_some()).count();
    evidence.0.len() >= FEWEST_RUNS
        && evidence.0.iter().filter(is_rich).count()
            >= RICH_RUNS_PER_SLIP * (model.slips.len() - usize::from(is_known))
        && (is_known || 5 * predicted() >= 2 * pool.len())
        && (model.slips.len() <= 2
            || evidence.0.iter().all(|(input, _)| model.predict(input).is_some()))
}

/// The models with one more slip that fit too. The runs so far may just not have shown it.
fn beyond<P: Problem>(leader: &Model<P>, evidence: &Evidence<P>) -> Vec<Model<P>> {
    let with = |slip: &Slip<P::Rules>| {
        let mut rules = leader.rules.clone();
        (slip.patch)(&mut rules);
        let agrees = || {
            evidence
                .agreement(&rules, leader.memory, <[_]>::eq, usize::MAX, &mut Effort::unbounded())
                .is_some()
        };
        let fits = rules != leader.rules && agrees();
        fits.then(|| Model { slips: Vec::new(), rules, memory: leader.memory })
    };
    // A slip that hides all the others lets any of them fit.
    P::Rules::catalogue().iter().filter_map(with).take(2 * TELLING).collect()
}

/// Adds questions until the leader and each rival answer one differently, where the pool has one.
fn add_telling<'a, P: Problem>(
    questions: &mut Vec<P>,
    leader: &Model<P>,
    rivals: impl Iterator<Item = &'a Model<P>>,
    pool: &[P],
) {
    let expect = |input: &P| Some((input.clone(), leader.predict(input)?));
    let mut chosen: Vec<_> = questions.iter().filter_map(expect).collect();
    let pool = LazyCell::new(|| pool.iter().filter_map(expect).collect::<Vec<_>>());
    let most = questions.len() + TELLING;
    for rival in rivals.take(6 * TELLING) {
        let tells =
            |(input, due): &&(P, Behaviour)| rival.predict(input).is_some_and(|it| it != *due);
        if questions.len() < most
            && !chosen.iter().any(|question| tells(&question))
            && let Some(question) = pool.iter().find(tells)
        {
            questions.push(question.0.clone());
            chosen.push(question.clone());
        }
    }
}

/// It takes no run of the program, so it can afford a wide search, from several known inputs.
fn smallest_failure<P: Problem>(
    model: &Model<P>,
    evidence: &Evidence<P>,
    crashes: bool,
) -> Option<P> {
    // A run that keeps to the grid is easier to follow, and does not depend on the memory.
    [false, true].into_iter().find_map(|may_stray| {
        let fails = |input: &P| match model.rules.predict(model.memory, input) {
            Prediction { strayed: true, .. } if !may_stray => false,
            Prediction { behaviour: Some(Behaviour::Crashes), .. } => crashes,
            Prediction { behaviour, .. } => {
                !crashes && behaviour.is_some_and(|it| it != right(input))
            }
        };
        let starts = evidence.0.iter().map(|&(input, _)| input).filter(|input| fails(input));
        let shrunk =
            |start, tries| shrink(start, tries, |inputs| Some(inputs.iter().position(fails)));
        let best = starts.take(6).map(|start| shrunk(start.clone(), 0)).min_by_key(P::size)?;
        // What needs many numbers to show is rare among tiny inputs.
        let tries = if best.size().0 > 15 { 20_000 } else { 2000 };
        Some(shrunk(best, tries))
    })
}
