//! A [`Mistake`] that learners make, and the [`Catalogue`] in which a problem lists them.

use std::sync::Arc;

use crate::problem::Remedy;
use crate::translation::{Phrase, phrase};

/// How seldom learners make a mistake. It settles ties, and limits how many are tried together.
pub type Rarity = usize;
pub const USUAL: Rarity = 1;
pub const UNUSUAL: Rarity = 2;
pub const RARE: Rarity = 3;

/// What a mistake can change in the output. The *shape* of an output is the part that can be
/// matched first, such as its number of lines. `ModelRules::have_same_shape` defines it.
#[derive(Clone, Copy, PartialEq)]
pub enum Effect {
    /// It can change the shape, so it can be sought before the other mistakes are known.
    Shape,
    /// It changes only the values within that shape.
    Values,
}

/// A function that puts a mistake into some rules.
pub trait Patch<R>: Fn(&mut R) + Send + Sync + 'static {}

impl<R, F: Fn(&mut R) + Send + Sync + 'static> Patch<R> for F {}

/// One form of a mistake. Several forms may share a name, as the orders of a wrong table do.
#[derive(Clone)]
pub struct Mistake<R> {
    /// The name and the number of the form. Reports store it, so new forms go after old ones.
    pub id: String,
    pub name: String,
    /// The part of the rules that it changes, which users see as `Mistake.area`.
    pub area: &'static str,
    pub effect: Effect,
    pub rarity: Rarity,
    pub explanation: Phrase,
    pub remedy: Remedy,
    /// Puts the mistake into some rules.
    pub patch: Arc<dyn Patch<R>>,
    /// Whether the patch only imitates an output that several causes have, each with other values
    /// in the program's variables. Its run is then not drawn as the program's own.
    pub is_symptom: bool,
}

/// Collects a problem's mistakes, one area of the rules after another.
pub struct Catalogue<R> {
    mistakes: Vec<Mistake<R>>,
    /// The area and the effect of the mistakes that are being added.
    area: &'static str,
    effect: Effect,
}

impl<R> Catalogue<R> {
    pub fn new() -> Self {
        Self { mistakes: Vec::new(), area: "", effect: Effect::Shape }
    }

    /// Calls a function that adds the mistakes of one area and effect.
    pub fn section(&mut self, area: &'static str, effect: Effect, add_mistakes: fn(&mut Self)) {
        (self.area, self.effect) = (area, effect);
        add_mistakes(self);
    }

    /// Adds a form of a mistake whose explanation has the key `mistake-NAME`.
    pub fn add(&mut self, rarity: Rarity, name: &str, remedy: Remedy, patch: impl Patch<R>) {
        self.add_explained(rarity, name, remedy, phrase!(format!("mistake-{name}")), patch);
    }

    /// Adds a form of a mistake that has an explanation of its own.
    pub fn add_explained(
        &mut self,
        rarity: Rarity,
        name: &str,
        remedy: Remedy,
        explanation: Phrase,
        patch: impl Patch<R>,
    ) {
        let form = self.mistakes.iter().filter(|mistake| mistake.name == name).count();
        self.mistakes.push(Mistake {
            id: format!("{name}/{form}"),
            name: name.into(),
            area: self.area,
            effect: self.effect,
            rarity,
            explanation,
            remedy,
            patch: Arc::new(patch),
            is_symptom: false,
        });
    }

    /// Adds a form of a mistake that [is a symptom](Mistake::is_symptom).
    pub fn add_symptom(
        &mut self,
        rarity: Rarity,
        name: &str,
        remedy: Remedy,
        patch: impl Patch<R>,
    ) {
        self.add(rarity, name, remedy, patch);
        self.mark_last_as_symptom();
    }

    pub fn mark_last_as_symptom(&mut self) {
        if let Some(last) = self.mistakes.last_mut() {
            last.is_symptom = true;
        }
    }

    pub fn finish(self) -> Vec<Mistake<R>> {
        self.mistakes
    }
}
