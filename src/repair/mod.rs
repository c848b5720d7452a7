//! Finding a small change that makes a wrong program right. `docs/fixes.md` tells how.
//!
//! `syntax` reads a program and `study` gathers what can be known of it. `edits` proposes changes,
//! `ranking` orders them, and `search` has the likeliest run until one is proved.

mod deed;
mod diff;
mod edits;
pub mod languages;
mod patch;
mod ranking;
mod roles;
mod search;
mod shuffle;
mod study;
mod weave;

pub use diff::{changed_lines, unified};
pub use search::{Bench, Failure, Finding, Mistake, Output, Proof, Run};
pub use weave::woven;

use std::time::{Duration, Instant};

use crate::syntax::tree::Tree;
use languages::Language;
use study::Study;

/// How many seconds the search may take. A language without a grammar gets none.
pub fn bound(language: &str) -> f64 {
    Language::named(language).map_or(0.0, |it| it.pace.seconds)
}

pub fn search(
    language: &str,
    text: &str,
    failure: Failure,
    seconds: f64,
    bench: &mut impl Bench,
) -> Option<Finding> {
    let (began, time) = (Instant::now(), Duration::try_from_secs_f64(seconds).ok()?);
    let tree = Tree::tractable(language, text)?;
    let study = Study::of(&tree, time / 4);
    search::run(&study, ranking::ranked(&study), failure, began + time, bench)
}

/// The texts that one edit makes of a program, the likeliest first.
pub fn edited(language: &str, text: &str, most: usize) -> Vec<String> {
    let Some(tree) = Tree::tractable(language, text) else { return Vec::new() };
    let bound = Duration::from_secs_f64(tree.language.pace.seconds);
    let edits = ranking::ranked(&Study::of(&tree, bound / 4));
    let texts = edits.iter().filter_map(|it| patch::applied(text, 0..text.len(), it.patches()));
    texts.take(most).collect()
}

/// Each variable that starts with no value: its name, its line, and the text in which it is zero.
pub fn unset_variables(language: &str, text: &str) -> Vec<(String, usize, String)> {
    Tree::tractable(language, text)
        .map_or(Vec::new(), |tree| edits::unset_variables(&tree).take(64).collect())
}
