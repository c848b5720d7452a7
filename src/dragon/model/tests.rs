//! Tests of the model, and of the diagnosis as it works on this model.

use crate::diagnosis::common_tests;
use crate::dragon::Input;

#[test]
fn the_model_does_what_every_model_must() {
    common_tests::the_default_rules_give_the_simulators_answers::<Input>();
    common_tests::every_mistake_changes_the_rules_and_has_words_in_both_languages::<Input>();
    common_tests::no_mistake_panics_in_any_bounds_style::<Input>();
    common_tests::garbage_is_read_without_a_fault_and_gets_no_name::<Input>();
}
