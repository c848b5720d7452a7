//! Tests of the model, and of the diagnosis as it works on this model.

use super::Rules;
use crate::diagnosis::{Diagnosis, ModelRules, RawRun, RunLog, answers_vary, diagnose};
use crate::dice::Input;
use crate::error::NEVER_INTERRUPT;
use crate::problem::{Generate, Limits, Problem, suite};
use crate::random::Random;
use crate::translation::{Locale, phrase};

fn restore(patches: &[&str]) -> Diagnosis<Input> {
    Diagnosis::restore(patches).unwrap()
}

#[test]
fn the_default_rules_give_the_simulators_answers() {
    for (_, input) in suite::<Input>(1).unwrap() {
        let answer = input.answer(NEVER_INTERRUPT).unwrap();
        let runs = vec![RawRun::new(input, Some(answer))];
        assert!(restore(&[]).reproduces(runs));
    }
}

#[test]
fn every_mistake_changes_the_rules_and_has_words_in_both_languages() {
    for locale in Locale::ALL {
        Locale::set_for_thread(Some(locale));
        for mistake in Rules::catalogue() {
            let id = &mistake.id;
            assert!(mistake.explanation.translate().is_some(), "{id}");
            assert!(phrase!(format!("title-of-{}", mistake.name)).translate().is_some(), "{id}");
            assert!(restore(&[id]).rules() != Rules::default(), "{id}");
        }
    }
}

#[test]
fn no_mistake_panics_in_any_bounds_style() {
    let random = &mut Random::new(2);
    for mistake in Rules::catalogue() {
        let rules = Rules::default().and(mistake);
        for bounds_style in rules.bounds_styles() {
            assert!(rules.predict(bounds_style, &Input::probe(random)).work > 0);
        }
    }
}

#[test]
fn garbage_is_read_without_a_fault_and_gets_no_name() {
    let random = &mut Random::new(1);
    let pieces = ["0", "7", "-", "-1", "\n", "\r\n", " ", "#", "NaN", "한", "[... cut ...]", "\0"];
    for _ in 0..10 {
        let mut garbage = |(_, input)| {
            let output = (0..random.between(0, 8)).map(|_| random.pick(&pieces)).collect();
            RawRun::new(input, Some(output))
        };
        let runs: Vec<_> =
            suite::<Input>(0).unwrap().into_iter().take(12).map(&mut garbage).collect();
        assert!(!answers_vary(runs.clone()));
        assert!(diagnose(&mut RunLog::new(runs, &mut |_| Vec::new()), false).is_none());
    }
}

/// Runs a model on the suite, as if it were a program.
fn runs_of(patches: &[&str]) -> Vec<RawRun<Input>> {
    let rules = restore(patches).rules();
    let run = |(_, input)| {
        let states = rules.states(crate::diagnosis::BoundsStyle::ANY, &input);
        let tops = states.iter().filter_map(|state| state.printed);
        RawRun::new(input, Some(tops.map(|top| format!("{top}\n")).collect()))
    };
    suite(0).unwrap().into_iter().map(run).collect()
}

#[test]
fn the_mistakes_that_remain_after_an_edit_are_told_from_its_outputs() {
    let both = restore(&["north-south-swapped/0", "cell-not-cleared/0"]);
    for left in [&[][..], &["cell-not-cleared/0"]] {
        assert_eq!(both.remaining(runs_of(left)).unwrap().remedies(), restore(left).remedies());
    }
    assert!(both.remaining(runs_of(&["bottom-printed/0"])).is_none());
}

#[test]
fn a_patch_that_this_release_does_not_know_is_refused() {
    for patch in ["gone/0", "9=000000", "0=999999", "0=01234", "4=000000", ""] {
        assert!(Diagnosis::<Input>::restore(&[patch]).is_none(), "{patch}");
    }
}

#[test]
fn runs_that_print_nothing_do_not_hide_which_lines_are_the_answer() {
    let mut runs = runs_of(&["start-swapped/0"]);
    runs.retain(|run| <(i32, i32)>::from(run.input.board.position()) == (0, 0));
    for output in runs.iter_mut().filter_map(|run| run.output.as_mut()) {
        *output = output.lines().map(|top| format!("at 1 : 2\n{top}\n")).collect();
    }
    // With its start swapped, a die that is far off a flat map never moves.
    for count in 1..=60 {
        let text = format!("1 9 0 8 {count} {} {}", "0 ".repeat(9), "2 ".repeat(count));
        let input = Input::parse(&text, Limits::Judge, NEVER_INTERRUPT).unwrap();
        runs.push(RawRun::new(input, Some(String::new())));
    }
    assert!(restore(&["start-swapped/0", "extra-output"]).reproduces(runs));
}
