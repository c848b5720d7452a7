//! What must hold of the model of every problem. Each problem's own tests call these.

use super::{Diagnosable, Diagnosis, ModelRules, RawRun, RunLog, answers_vary, diagnose};
use crate::error::NEVER_INTERRUPT;
use crate::problem::suite;
use crate::random::Random;
use crate::translation::{Locale, phrase};

fn restore<P: Diagnosable>(patches: &[&str]) -> Diagnosis<P> {
    Diagnosis::restore(patches).unwrap()
}

pub fn the_default_rules_give_the_simulators_answers<P: Diagnosable>() {
    for (_, input) in suite::<P>(1).unwrap() {
        let answer = input.answer(NEVER_INTERRUPT).unwrap();
        let runs = vec![RawRun::new(input, Some(answer))];
        assert!(restore::<P>(&[]).reproduces(runs));
    }
}

pub fn every_mistake_changes_the_rules_and_has_words_in_both_languages<P: Diagnosable>() {
    for locale in Locale::ALL {
        Locale::set_for_thread(Some(locale));
        for mistake in P::Rules::catalogue() {
            let id = &mistake.id;
            assert!(mistake.explanation.translate().is_some(), "{id}");
            assert!(phrase!(format!("title-of-{}", mistake.name)).translate().is_some(), "{id}");
            assert!(restore::<P>(&[id]).rules() != P::Rules::default(), "{id}");
        }
    }
}

pub fn no_mistake_panics_in_any_bounds_style<P: Diagnosable>() {
    let random = &mut Random::new(2);
    for mistake in P::Rules::catalogue() {
        let rules = P::Rules::default().with_mistake(mistake);
        for bounds_style in rules.bounds_styles() {
            assert!(rules.predict(bounds_style, &P::probe(random)).work > 0);
        }
    }
}

pub fn garbage_is_read_without_a_fault_and_gets_no_name<P: Diagnosable>() {
    let random = &mut Random::new(1);
    let pieces = ["0", "7", "-", "-1", "\n", "\r\n", " ", "#", "NaN", "한", "[... cut ...]", "\0"];
    for _ in 0..10 {
        let mut garbage = |(_, input)| {
            let output = (0..random.between(0, 8)).map(|_| random.pick(&pieces)).collect();
            RawRun::new(input, Some(output))
        };
        let runs: Vec<_> = suite::<P>(0).unwrap().into_iter().take(12).map(&mut garbage).collect();
        assert!(!answers_vary(runs.clone()));
        assert!(diagnose(&mut RunLog::new(runs, &mut |_| Vec::new()), false).is_none());
    }
}
