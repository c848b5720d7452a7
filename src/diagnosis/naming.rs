//! What to call the models that are left, without claiming more than they all have in common.

use super::interview::{Reply, runs_of};
use super::model::{Evidence, Model, patched, slips_of};
use super::noise::Sieve;
use crate::problem::{Behaviour, Effort, Problem, Slip, Variation};
use crate::translation::{Phrase, paragraph, phrase};

/// The name and the patch of debug prints, which change no rule.
const NOISE: &str = "extra-output";
/// How many explanations are offered for what no input tells apart.
const MOST_OFFERED: usize = 3;

/// A single mistake.
pub struct Part {
    pub name: String,
    pub explanation: Phrase,
    pub area: &'static str,
    /// The ids of its slips, with spaces between.
    pub patch: String,
}

/// Takes the models that fit, the likeliest first.
pub fn parts<P: Problem>(models: &[Model<P>], is_noisy: bool) -> Vec<Part> {
    let tied: Vec<_> = models.iter().filter(|model| model.rank() == models[0].rank()).collect();
    let is_shared = |slip: &&Slip<P::Rules>| {
        tied.iter().all(|model| model.slips.iter().any(|it| it.explanation == slip.explanation))
    };
    let mut shared: Vec<_> = tied[0].slips.iter().filter(is_shared).collect();
    shared
        .sort_by_key(|slip| P::Rules::catalogue().iter().position(|it| it.id == slip.id).ok_or(()));
    let mut parts: Vec<_> = shared.into_iter().map(|slip| one_of(&[vec![slip]])).collect();

    let mut choices: Vec<Vec<_>> = Vec::new();
    for model in &tied {
        let own: Vec<_> = model.slips.iter().filter(|slip| !is_shared(slip)).collect();
        if !own.is_empty() && choices.iter().all(|known| explanation(known) != explanation(&own)) {
            choices.push(own);
        }
    }
    parts.extend((!choices.is_empty()).then(|| one_of(&choices)));
    parts.extend(is_noisy.then(|| {
        let explanation = phrase!("mistake-extra-output");
        Part { name: NOISE.into(), explanation, area: "noise", patch: NOISE.into() }
    }));
    parts
}

fn explanation<R>(slips: &[&Slip<R>]) -> Phrase {
    paragraph(slips.iter().map(|slip| slip.explanation.clone()))
}

/// A part that is one of some sets of slips, with the name and the area that they share.
fn one_of<R>(choices: &[Vec<&Slip<R>>]) -> Part {
    let (first, mut all) = (choices[0][0], choices.iter().flatten());
    let area = if all.clone().all(|slip| slip.area == first.area) { first.area } else { "" };
    let name = match area {
        _ if all.all(|slip| slip.name == first.name) => first.name.clone(),
        "" => "one-of-several".into(),
        _ => format!("something-in-the-{area}"),
    };
    let offered = (1..).zip(choices).take(MOST_OFFERED);
    let offered = offered.map(|(number, it)| {
        phrase!("mistake-choice", number = number, explanation = explanation(it))
    });
    let explanation = match choices {
        [only] => explanation(only),
        _ => {
            paragraph([phrase!("mistake-one-of", count = choices.len())].into_iter().chain(offered))
        }
    };
    let ids: Vec<_> = choices[0].iter().map(|slip| slip.id.as_str()).collect();
    Part { name, explanation, area, patch: ids.join(" ") }
}

/// The rules with some patches, and whether debug prints are among those.
fn rules_with<P: Problem>(patches: &str) -> Option<(P::Rules, bool)> {
    Some((patched(&slips_of(&patches.replace(NOISE, ""))?), patches.contains(NOISE)))
}

/// `None` if a reply contradicts some patches, or else how many they have no prediction for.
pub fn unpredicted<P: Problem>(patches: &str, replies: Vec<Reply<P>>) -> Option<usize> {
    let (runs, (rules, is_noisy)) = (runs_of(replies), rules_with::<P>(patches)?);
    let mut sieves = if is_noisy { Sieve::likely(&runs) } else { vec![Sieve::NONE] };
    sieves.retain(|sieve| is_noisy == (*sieve != Sieve::NONE));
    sieves.iter().find_map(|sieve| {
        let evidence = Evidence::of(&runs, sieve);
        let agreement = |memory| {
            evidence.agreement(&rules, memory, <[_]>::eq, usize::MAX, &mut Effort::unbounded())
        };
        let mut memories = 0..P::Rules::MEMORIES - usize::from(rules.misplace_the_edge());
        Some(memories.find_map(agreement)?.open + runs.len() - evidence.0.len())
    })
}

/// The rules with some patches, and a kind of memory in which they give a reply.
pub fn reproducing<P: Problem>(patches: &str, reply: Reply<P>) -> Option<(P::Rules, usize)> {
    let (run, (rules, is_noisy)) = (runs_of(vec![reply]).pop()?, rules_with::<P>(patches)?);
    let gives_it =
        |&memory: &usize| match (rules.predict(memory, &run.input).behaviour, &run.output) {
            // One output is too few to tell its noise by.
            (Some(Behaviour::Prints(_)), Some(_)) if is_noisy => true,
            (predicted, _) => predicted.is_some() && predicted == Sieve::NONE.read(&run),
        };
    let memory = (0..P::Rules::MEMORIES).find(gives_it)?;
    Some((rules, memory))
}
