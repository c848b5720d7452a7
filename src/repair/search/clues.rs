//! What the way a program fails says about where to edit it.

use super::Mistake;
use super::grade::Grade;
use super::remedies::Remedy;
use crate::repair::edits::{Change, Edit};
use crate::repair::roles::Roles;
use crate::repair::study::Study;
use crate::syntax::tree::{Kind, Node};

pub struct Clues<'c, 't> {
    study: &'c Study<'t>,
    remedies: Vec<&'static Remedy>,
    crashes: bool,
    /// The names on the line where it crashes.
    suspects: Vec<Node<'t>>,
    has_wrong_length: bool,
}

impl<'c, 't> Clues<'c, 't> {
    pub fn of(
        study: &'c Study<'t>,
        grades: &[Grade],
        mistakes: &[Mistake],
        crash_line: Option<usize>,
    ) -> Self {
        let crashes = grades.iter().any(|it| it.is_crash());
        let is_suspect = |it: &Node| crashes && it.is(Kind::Name) && Some(it.line()) == crash_line;
        Self {
            study,
            remedies: mistakes.iter().filter_map(Remedy::of).collect(),
            crashes,
            suspects: study.tree.nodes().filter(is_suspect).collect(),
            has_wrong_length: grades.iter().any(|it| !it.has_length),
        }
    }

    pub fn surprise(&self, edit: &Edit) -> f32 {
        let fit = |change: &Change| {
            let fits =
                self.remedies.iter().map(|it| it.fit(edit.deeds, self.study.roles(change.site)));
            fits.fold(if edit.is_obvious() { 3.5 } else { 0.0 }, f32::max)
        };
        let each = edit.changes.iter().map(|it| self.at(it) - fit(it));
        each.sum::<f32>() / edit.changes.len() as f32
    }

    fn at(&self, change: &Change) -> f32 {
        let (site, plays) = (change.site, |roles| self.study.plays(change.site, roles));
        let is_at_crash = self.suspects.first().is_some_and(|it| it.line() == site.line());
        let feeds_crash = || {
            let header = site
                .statement()
                .into_iter()
                .flat_map(|it| it.inside().take_while(|it| !it.is(Kind::Block)).take(60));
            header
                .filter(|it| it.is(Kind::Name))
                .any(|name| self.suspects.iter().any(|it| it.text() == name.text()))
        };
        let clues = [
            (self.crashes && plays(Roles::SIZE | Roles::LOOP | Roles::GUARD), -0.7),
            (is_at_crash || !self.suspects.is_empty() && feeds_crash(), -1.0),
            // A larger array is seldom the cure for anything but a crash.
            (!self.crashes && plays(Roles::SIZE) && site.is(Kind::Number), 1.5),
            (self.has_wrong_length && plays(Roles::GUARD | Roles::PRINT), -0.7),
            (!self.has_wrong_length && !self.crashes && plays(Roles::GUARD), 1.0),
        ];
        clues.iter().filter(|clue| clue.0).map(|clue| clue.1).sum()
    }
}
