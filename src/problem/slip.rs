//! The slips that make rules wrong, and lists of them.

use std::sync::Arc;

use crate::translation::{Phrase, phrase};

/// How seldom learners make a slip. It settles ties, and limits how many are tried together.
pub type Rarity = usize;
pub const USUAL: Rarity = 1;
pub const UNUSUAL: Rarity = 2;
pub const RARE: Rarity = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    /// It can change the outline of the output, so it can be sought before the others are known.
    Outline,
    Detail,
}

/// One form of a mistake: a patch to one part of the rules.
#[derive(Clone)]
pub struct Slip<R> {
    /// Reports keep it, so a name's new forms go after its old ones.
    pub id: String,
    pub name: String,
    pub area: &'static str,
    pub stage: Stage,
    pub rarity: Rarity,
    pub explanation: Phrase,
    pub patch: Arc<dyn Fn(&mut R) + Send + Sync>,
}

/// A list of slips in the making.
pub struct Catalogue<R> {
    slips: Vec<Slip<R>>,
    section: (&'static str, Stage),
}

/// An area of the rules, and what lists its slips.
pub type Section<R> = (&'static str, Stage, fn(&mut Catalogue<R>));

impl<R> Catalogue<R> {
    pub fn of(sections: &[Section<R>]) -> Vec<Slip<R>> {
        let mut catalogue = Self { slips: Vec::new(), section: ("", Stage::Outline) };
        for &(area, stage, fill) in sections {
            catalogue.section = (area, stage);
            fill(&mut catalogue);
        }
        catalogue.slips
    }

    /// Adds a form of a mistake whose explanation has the key `mistake-NAME`.
    pub fn add(&mut self, rarity: Rarity, name: &str, patch: impl Patch<R>) {
        self.explained(rarity, name, phrase!(format!("mistake-{name}")), patch);
    }

    pub fn explained(&mut self, rarity: Rarity, name: &str, why: Phrase, patch: impl Patch<R>) {
        let (area, stage) = self.section;
        let form = self.slips.iter().filter(|slip| slip.name == name).count();
        let (id, name, patch) = (format!("{name}/{form}"), name.into(), Arc::new(patch));
        self.slips.push(Slip { id, name, area, stage, rarity, explanation: why, patch });
    }
}

pub trait Patch<R>: Fn(&mut R) + Send + Sync + 'static {}

impl<R, F: Fn(&mut R) + Send + Sync + 'static> Patch<R> for F {}
