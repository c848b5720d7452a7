//! Runs the diagnosis, and names a model only once it has predicted what a program does.
//!
//! A model that was fitted to some runs may fit by accident. So the program is run, round after
//! round, on inputs that could refute the likeliest model, the *leader*, or tell it from the other
//! models that fit, its *rivals*. The leader is named when it has predicted them all and there is
//! nothing left to try.

use std::cell::LazyCell;

use super::budget::WorkBudget;
use super::evidence::{Evidence, Fact};
use super::model::Model;
use super::naming::{NamedMistake, name_mistakes};
use super::output_filter::OutputFilter;
use super::rules::{Behaviour, BoundsStyle, Diagnosable, ModelRules};
use super::runs::{InputPool, RunLog, is_right};
use super::search::find_models;
use crate::problem::{BatchResult, shrink};

/// The work that one search may do, which is a little over a tenth of a second's worth.
const SEARCH_WORK: usize = 60_000_000;
/// How many batches of runs are made. A true model is confirmed in two or three.
const MAX_ROUNDS: usize = 6;
/// How many fresh probes test a new leader, and how many fresh large inputs.
const FRESH_INPUTS: usize = 10;
/// How many inputs in a round may serve to tell rivals from the leader.
const MAX_DECIDING_INPUTS: usize = 12;
/// How many rivals are looked at. One input usually decides against several.
const MAX_RIVALS: usize = 6 * MAX_DECIDING_INPUTS;
/// How many rivals may be the leader with one more mistake. A mistake that hides all the others
/// would let the whole catalogue in.
const MAX_EXTENSIONS: usize = 2 * MAX_DECIDING_INPUTS;
/// With fewer runs than this in all, or fewer that the leader predicted, nothing is named.
const MIN_RUNS: usize = 24;
const MIN_PREDICTED_RUNS: usize = 6;
/// Each mistake after the first needs this many runs whose output says something.
const INFORMATIVE_RUNS_PER_MISTAKE: usize = 12;
/// A model with an unknown bounds style must still predict this share of the [`InputPool`].
const MIN_PREDICTED_PERCENT: usize = 40;
/// A model that leaves any run unpredicted may have only this many mistakes.
const MAX_MISTAKES_IF_ANY_UNPREDICTED: usize = 2;

/// The mistakes that were found in a program.
pub struct Finding<P> {
    pub mistakes: Vec<NamedMistake>,
    /// The smallest input found on which the model fails in the way that was asked for.
    pub counterexample: Option<P>,
}

/// Some rules that fit the runs so far, and that the leader must be told from.
struct Rival<R> {
    rules: R,
    bounds_style: BoundsStyle,
}

impl<R: ModelRules> Rival<R> {
    fn of<P: Diagnosable<Rules = R>>(model: &Model<P>) -> Self {
        Self { rules: model.rules.clone(), bounds_style: model.bounds_style }
    }
}

/// Names a program's mistakes, if some model reproduces all its runs and predicts fresh ones.
/// `wants_crash` says whether the counterexample is to be a crash or a wrong answer.
pub fn diagnose<P: Diagnosable>(log: &mut RunLog<P>, wants_crash: bool) -> Option<Finding<P>> {
    log.run_suite_if_few_runs();
    let (filter, mut models) = first_models(log)?;
    let whole_pool = InputPool::<P>::new();
    let (mut last_leader, mut counterexample) = (None, None);
    let mut predicted_runs = 0;
    for _ in 0..MAX_ROUNDS {
        let evidence = Evidence::new(&log.runs, &filter);
        models = refit(models, &evidence);
        if models.is_empty() {
            models = find_models(&evidence, WorkBudget::new(SEARCH_WORK));
            predicted_runs = 0;
        }
        let leader = models.first().filter(|leader| !leader.mistakes.is_empty())?;
        let pool = whole_pool.untried(log);

        let mut inputs = Vec::new();
        let mut rivals: Vec<_> = models[1..].iter().map(Rival::of).collect();
        if last_leader.as_ref() != Some(&leader.rules) {
            last_leader = Some(leader.rules.clone());
            counterexample = smallest_failure(leader, &evidence, wants_crash);
            inputs.extend(counterexample.clone());
            rivals.extend(extensions(leader, &evidence));
        }
        if predicted_runs == 0 {
            inputs.extend(fresh_inputs(leader, &pool).cloned());
        }
        add_deciding_inputs(&mut inputs, leader, &rivals, &pool);

        let new_runs = log.run(inputs);
        if new_runs == 0 {
            let evidence = Evidence::new(&log.runs, &filter);
            let has_extra_output = filter != OutputFilter::NONE;
            let is_confirmed = predicted_runs >= MIN_PREDICTED_RUNS
                && is_well_supported(leader, &evidence, &pool, has_extra_output)
                && (leader.mistakes.len() == 1 || evidence.has_varied_outputs());
            let mistakes = name_mistakes(&models, has_extra_output);
            return is_confirmed.then_some(Finding { mistakes, counterexample });
        }
        predicted_runs += new_runs;
    }
    None
}

/// Finds the first filter under which some models fit. A less likely filter gets less work.
fn first_models<P: Diagnosable>(log: &RunLog<P>) -> Option<(OutputFilter, Vec<Model<P>>)> {
    (1..).zip(OutputFilter::likely(&log.runs)).find_map(|(rank, filter)| {
        let budget = WorkBudget::new(SEARCH_WORK / (rank * rank));
        let models = find_models(&Evidence::new(&log.runs, &filter), budget);
        (!models.is_empty()).then_some((filter, models))
    })
}

/// Keeps the models that still fit, perhaps with another bounds style, the likeliest first.
fn refit<P: Diagnosable>(models: Vec<Model<P>>, evidence: &Evidence<P>) -> Vec<Model<P>> {
    let fit = |model: Model<P>| Model::fit(model.mistakes, evidence, &mut WorkBudget::unlimited());
    let mut models: Vec<_> = models.into_iter().filter_map(fit).collect();
    models.sort_by_key(Model::rank);
    models
}

/// Chooses inputs that put a new leader to the test: informative probes, and then large inputs.
fn fresh_inputs<'a, P: Diagnosable>(
    leader: &Model<P>,
    pool: &'a InputPool<P>,
) -> impl Iterator<Item = &'a P> {
    let is_informative = |input: &&P| leader.predict(input).is_some_and(|it| it.is_informative());
    let is_predicted = |input: &&P| leader.predict(input).is_some();
    let probes = pool.probes.iter().filter(is_informative).take(FRESH_INPUTS);
    let large = pool.large.iter().chain(&pool.probes).filter(is_predicted).take(FRESH_INPUTS);
    probes.chain(large)
}

/// Whether enough informative runs support a model. Without this, a few mistakes that always crash
/// or print nothing would fit any such program, and one that leaves the bounds would fit any run by
/// predicting nothing.
fn is_well_supported<P: Diagnosable>(
    model: &Model<P>,
    evidence: &Evidence<P>,
    pool: &InputPool<P>,
    has_extra_output: bool,
) -> bool {
    let has_unknown_bounds_style = model.bounds_style == BoundsStyle::Unknown;
    let predicts = |input: &P| model.predict(input).is_some();
    let is_informative = |fact: &&Fact<P>| match &fact.seen {
        Behaviour::Prints(words) if has_unknown_bounds_style => {
            words.iter().any(|&word| word != 0) && predicts(fact.input)
        }
        seen => seen.is_informative(),
    };
    // Debug prints count as a mistake that needs support, because some filter can pick a 0 out of
    // almost any output, and so fit by chance.
    let mistakes = model.mistakes.len() + usize::from(has_extra_output);
    // The first mistake needs no informative runs, unless the bounds style is unknown.
    let mistakes_to_support = mistakes - usize::from(!has_unknown_bounds_style);
    let informative_runs = evidence.facts.iter().filter(is_informative).count();
    let predicts_enough_of_the_pool = || {
        let predicted = pool.iter().filter(|input| predicts(input)).count();
        100 * predicted >= MIN_PREDICTED_PERCENT * pool.iter().count()
    };
    evidence.facts.len() >= MIN_RUNS
        && informative_runs >= INFORMATIVE_RUNS_PER_MISTAKE * mistakes_to_support
        && (!has_unknown_bounds_style || predicts_enough_of_the_pool())
        && (model.mistakes.len() <= MAX_MISTAKES_IF_ANY_UNPREDICTED
            || evidence.facts.iter().all(|fact| predicts(fact.input)))
}

/// Finds the rivals that are the leader with one more mistake, which no run has shown or refuted.
fn extensions<P: Diagnosable>(leader: &Model<P>, evidence: &Evidence<P>) -> Vec<Rival<P::Rules>> {
    let extended = P::Rules::catalogue().iter().map(|mistake| leader.rules.with_mistake(mistake));
    extended
        .filter(|rules| *rules != leader.rules && evidence.allows(rules, leader.bounds_style))
        .map(|rules| Rival { rules, bounds_style: leader.bounds_style })
        .take(MAX_EXTENSIONS)
        .collect()
}

/// Adds inputs until the leader and each rival disagree on one, where the pool has such an input.
fn add_deciding_inputs<P: Diagnosable>(
    inputs: &mut Vec<P>,
    leader: &Model<P>,
    rivals: &[Rival<P::Rules>],
    pool: &InputPool<P>,
) {
    let with_prediction = |input: &P| Some((input.clone(), leader.predict(input)?));
    let mut chosen: Vec<_> = inputs.iter().filter_map(with_prediction).collect();
    let spare = LazyCell::new(|| pool.iter().filter_map(with_prediction).collect::<Vec<_>>());
    let max_inputs = inputs.len() + MAX_DECIDING_INPUTS;
    for Rival { rules, bounds_style } in rivals.iter().take(MAX_RIVALS) {
        let decides = |(input, predicted): &(P, Behaviour)| {
            rules.predict(*bounds_style, input).behaviour.is_some_and(|other| other != *predicted)
        };
        if inputs.len() < max_inputs
            && !chosen.iter().any(decides)
            && let Some(deciding) = spare.iter().find(|each| decides(each))
        {
            inputs.push(deciding.0.clone());
            chosen.push(deciding.clone());
        }
    }
}

/// Finds a small input on which a model fails. That takes no run of the program, so it can afford
/// a wide search.
fn smallest_failure<P: Diagnosable>(
    model: &Model<P>,
    evidence: &Evidence<P>,
    wants_crash: bool,
) -> Option<P> {
    /// How many known failures are cut down, since each gets stuck in another place.
    const STARTS: usize = 6;
    /// How many tiny inputs are then tried.
    const TINY_INPUTS: usize = 2000;
    /// A failure that still has more numbers than this is rare among tiny inputs, so more are
    /// tried.
    const FEW_NUMBERS: usize = 15;
    const TINY_INPUTS_IF_RARE: usize = 10 * TINY_INPUTS;

    // A run that stays in bounds is easier to follow, and does not depend on the bounds style.
    [false, true].into_iter().find_map(|may_leave_bounds| {
        let fails = |input: &P| {
            let prediction = model.rules.predict(model.bounds_style, input);
            let is_wanted = match &prediction.behaviour {
                None => false,
                Some(Behaviour::Crashes) => wants_crash,
                Some(printed) => !wants_crash && !is_right(input, printed),
            };
            is_wanted && (may_leave_bounds || !prediction.left_bounds)
        };
        let try_batch = |inputs: &[P]| {
            inputs.iter().position(fails).map_or(BatchResult::AllPass, BatchResult::Fails)
        };
        let starts = evidence.facts.iter().map(|fact| fact.input).filter(|input| fails(input));
        let cut_down = starts.take(STARTS).map(|start| shrink(start.clone(), 0, try_batch));
        let best = cut_down.min_by_key(P::size)?;
        let is_rare = best.size().numbers > FEW_NUMBERS;
        let tiny_count = if is_rare { TINY_INPUTS_IF_RARE } else { TINY_INPUTS };
        Some(shrink(best, tiny_count, try_batch))
    })
}
