//! Names the models that are left, without claiming more than they all have in common.

use super::mistake::Mistake;
use super::model::Model;
use super::rules::{Diagnosable, ModelRules};
use super::stored::{EXTRA_OUTPUT, stored_ids};
use crate::translation::{Phrase, paragraph, phrase};

/// How many explanations are offered for what no input tells apart. More would not be read.
const MAX_ALTERNATIVES: usize = 3;

/// One mistake as a report tells it.
pub struct NamedMistake {
    pub name: String,
    pub explanation: Phrase,
    /// The part of the rules that it changes, or "" if its alternatives change several.
    pub area: &'static str,
    /// The text from which `Diagnosis::restore` rebuilds it.
    pub patch: String,
}

/// Names the mistakes that the likeliest models share, then the rest of them as one choice between
/// alternatives, and last any debug prints. `models` has the likeliest first.
pub fn name_mistakes<P: Diagnosable>(
    models: &[Model<P>],
    has_extra_output: bool,
) -> Vec<NamedMistake> {
    let tied: Vec<_> = models.iter().filter(|model| model.rank() == models[0].rank()).collect();
    let is_shared = |mistake: &&Mistake<P::Rules>| {
        let reads_alike = |other: &Mistake<P::Rules>| other.explanation == mistake.explanation;
        tied.iter().all(|model| model.mistakes.iter().any(reads_alike))
    };

    // The catalogue follows a program from its input to its output. Inferred mistakes go last.
    let mut shared: Vec<_> = tied[0].mistakes.iter().filter(is_shared).collect();
    shared.sort_by_key(|mistake| {
        let mut catalogue = P::Rules::catalogue().iter();
        catalogue.position(|listed| listed.id == mistake.id).unwrap_or(usize::MAX)
    });
    let mut named: Vec<_> = shared.into_iter().map(|each| name_choice(&[vec![each]])).collect();

    let mut alternatives: Vec<Vec<_>> = Vec::new();
    for model in &tied {
        let unshared: Vec<_> = model.mistakes.iter().filter(|each| !is_shared(each)).collect();
        let reads_otherwise = |known: &Vec<_>| explain(known) != explain(&unshared);
        if !unshared.is_empty() && alternatives.iter().all(reads_otherwise) {
            alternatives.push(unshared);
        }
    }
    if !alternatives.is_empty() {
        named.push(name_choice(&alternatives));
    }
    if has_extra_output {
        named.push(NamedMistake {
            name: EXTRA_OUTPUT.into(),
            explanation: phrase!("mistake-extra-output"),
            area: "noise",
            patch: EXTRA_OUTPUT.into(),
        });
    }
    named
}

/// Joins the explanations of some mistakes into one paragraph.
fn explain<R>(mistakes: &[&Mistake<R>]) -> Phrase {
    paragraph(mistakes.iter().map(|mistake| mistake.explanation.clone()))
}

/// Names a choice between sets of mistakes, by the name or else the area that they all share.
fn name_choice<R>(alternatives: &[Vec<&Mistake<R>>]) -> NamedMistake {
    let first = alternatives[0][0];
    let all = || alternatives.iter().flatten();
    let area = if all().all(|mistake| mistake.area == first.area) { first.area } else { "" };
    let name = if all().all(|mistake| mistake.name == first.name) {
        first.name.clone()
    } else if area.is_empty() {
        "one-of-several".into()
    } else {
        format!("something-in-the-{area}")
    };
    let explanation = if let [only] = alternatives {
        explain(only)
    } else {
        let mut sentences = vec![phrase!("mistake-one-of", count = alternatives.len())];
        for (number, mistakes) in (1..).zip(alternatives).take(MAX_ALTERNATIVES) {
            let explanation = explain(mistakes);
            sentences.push(phrase!("mistake-choice", number = number, explanation = explanation));
        }
        paragraph(sentences)
    };
    NamedMistake { name, explanation, area, patch: stored_ids(alternatives) }
}
