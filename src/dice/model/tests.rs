//! Tests of the model, and of the diagnosis as it works on this model.

use crate::diagnosis::{Diagnosis, RawRun, common_tests};
use crate::dice::Input;
use crate::error::NEVER_INTERRUPT;
use crate::problem::{Limits, Problem, suite};

fn restore(patches: &[&str]) -> Diagnosis<Input> {
    Diagnosis::restore(patches).unwrap()
}

#[test]
fn the_model_does_what_every_model_must() {
    common_tests::the_default_rules_give_the_simulators_answers::<Input>();
    common_tests::every_mistake_changes_the_rules_and_has_words_in_both_languages::<Input>();
    common_tests::no_mistake_panics_in_any_bounds_style::<Input>();
    common_tests::garbage_is_read_without_a_fault_and_gets_no_name::<Input>();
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
