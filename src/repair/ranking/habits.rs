//! What people write. Programs are regular, so an edit that ends an oddity is
//! likely to be the fix, and one that makes an oddity is not.

use rustc_hash::{FxHashMap, FxHashSet};
use std::ops::Range;

use super::rolls;
use crate::repair::edits::{Change, Edit};
use crate::repair::patch::applied;
use crate::repair::shuffle::Shuffle;
use crate::repair::study::Study;
use crate::syntax::tree::{Kind, Node, Sort, squeezed, words};

pub struct Habits<'h, 't> {
    study: &'h Study<'t>,
    shuffles: Vec<Shuffle<'t>>,
    /// How often each element, such as `board[nx][ny]`, is written.
    elements: FxHashMap<String, usize>,
    /// The text of each [`unit`].
    units: FxHashSet<String>,
}

/// The bytes of a comparison, an assignment or the header of a loop over a range.
fn unit(node: Node) -> Option<Range<usize>> {
    match node.kind() {
        Kind::ForEach | Kind::Clause => Some(node.start()..node.labelled(&["right"])?.end()),
        Kind::Assignment | Kind::Declarator => Some(node.range()),
        _ => node.is_ordering().then(|| node.range()),
    }
}

impl<'h, 't> Habits<'h, 't> {
    pub fn of(study: &'h Study<'t>) -> Self {
        let mut elements = FxHashMap::default();
        for element in study.all(Kind::Index) {
            *elements.entry(squeezed(element.text())).or_default() += 1;
        }
        let units =
            study.nodes().filter_map(unit).map(|it| squeezed(&study.tree.bare[it])).collect();
        Self { study, shuffles: Shuffle::all(study), elements, units }
    }

    /// `None` if the edit changes nothing, or its patches meet.
    pub fn surprise(&self, edit: &Edit) -> Option<f32> {
        let span = edit.patches().map(|it| it.range.start).min()?
            ..edit.patches().map(|it| it.range.end).max()?;
        let (before, after) =
            (&self.study.tree.bare[span.clone()], self.edited(edit, span.clone())?);
        if before == after {
            return None;
        }
        let each = edit.changes.iter().map(|it| {
            self.repeats(edit, it) + self.element(edit, it) + self.idiom(it) + namesake(it)
        });
        Some(
            each.sum::<f32>() / edit.changes.len() as f32
                + self.symmetry(edit)
                + self.unused(edit)
                + rolls::surprise(self.study.tree, &self.shuffles, edit, span),
        )
    }

    fn edited(&self, edit: &Edit, range: Range<usize>) -> Option<String> {
        applied(&self.study.tree.bare, range, edit.patches())
    }

    /// Nobody means to write the same clause twice in one condition.
    fn repeats(&self, edit: &Edit, change: &Change) -> f32 {
        let mut around = change.site.outwards().take_while(|it| !it.is_statement());
        let Some(chain) = around.find(|it| it.operands().len() > 2) else { return 0.0 };
        let repeats = |text: &str| {
            let (mut depth, mut flat) = (0, String::new());
            for c in text.chars() {
                depth += i32::from("([".contains(c)) - i32::from(")]".contains(c));
                flat.push(if depth > 0 && c == '+' { '#' } else { c });
            }
            let clauses: Vec<_> = flat.split(chain.operator()).map(squeezed).collect();
            (clauses.len() - clauses.iter().collect::<FxHashSet<_>>().len()) as f32
        };
        let before = repeats(&chain.tree.bare[chain.range()]);
        self.edited(edit, chain.range())
            .map_or(0.0, |after| 3.0 * (repeats(&after) - before).clamp(-1.0, 1.0))
    }

    /// `0 <= i < n` is how limits are written, so it is seldom the slip, unless a name in it is.
    fn idiom(&self, change: &Change) -> f32 {
        let site = change.site;
        let is_size = |it: Node| {
            it.is(Kind::Name) && self.study.is_from_input(it.text())
                || matches!(it.kind(), Kind::Call | Kind::Member) && it.is_measure()
        };
        let is_half_open = |three: &[Node]| {
            let is_edge = |it: Node| it.text() == "0" || is_size(it);
            match three[1].text() {
                "<" | ">=" => is_edge(three[2]),
                "<=" | ">" => {
                    is_edge(three[0])
                        && !is_edge(three[2])
                        && !three[2].is(Kind::Number)
                        && !is_size(three[0])
                }
                _ => false,
            }
        };
        let is_renamed = site.is(Kind::Name)
            && change.patches.iter().all(|it| self.study.names.is_own(&it.text));
        let is_idiom = if site.parent().is_ordering() {
            let chain: Vec<_> = site.parent().children().collect();
            chain.windows(3).any(|three| three.contains(&site) && is_half_open(three))
        } else {
            // A loop from nought to a size, or the start of one.
            let header = site.header_of().and_then(|it| it.labelled(&["condition", "right"]));
            let is_plain = |limit: Node| {
                limit.all(Kind::Number).all(|it| it.text() == "0") && limit.inside().any(is_size)
            };
            header.is_some_and(is_plain)
                && (site.text() == "0"
                    || site.parent().is(Kind::Arguments) && site.parent().parts().count() == 1)
        };
        // A loop that looks at the next element must stop one short.
        let looks_ahead = |round: Node| {
            let next = round.counter().map(|counter| format!("{}+1", counter.text()));
            round.all(Kind::Binary).take(50).any(|it| Some(squeezed(it.text())) == next)
        };
        let starts_at_one = |round: Node| {
            round
                .inside()
                .find_map(Node::assigns)
                .is_some_and(|it| it.1.text() == "1" && it.1.header_of() == Some(round))
        };
        match () {
            () if site.header_of().is_some_and(looks_ahead) => -0.5,
            () if is_idiom && site.header_of().is_some_and(starts_at_one) => -1.0,
            () if is_idiom && !is_renamed => 2.2,
            () => 0.0,
        }
    }

    /// An element that is written once is suspect beside a like one that is written often.
    fn element(&self, edit: &Edit, change: &Change) -> f32 {
        let Some(cell) = change.site.outwards().skip(1).take(4).find(|it| it.cell().is_some())
        else {
            return 0.0;
        };
        let count = |text: &str| self.elements.get(&squeezed(text)).copied().unwrap_or(0);
        match (count(cell.text()), self.edited(edit, cell.range()).map_or(0, |it| count(&it))) {
            (old, new) if new > old => -1.5,
            (_, 0) => 1.0,
            _ => 0.0,
        }
    }

    /// What is written for one axis is written alike for the other.
    fn symmetry(&self, edit: &Edit) -> f32 {
        let [Change { site, patches }] = edit.changes.as_slice() else { return 0.0 };
        let Some(unit) = site.outwards().take(5).find_map(unit).filter(|_| patches.len() == 1)
        else {
            return 0.0;
        };
        let has_mirror = |text: &str| {
            // Both axes may well share a counter, though it has a twin.
            let mirrors = [&FxHashSet::default(), &self.study.counters]
                .map(|kept| self.study.twins.mirrored_but(text, kept));
            mirrors
                .iter()
                .map(|it| squeezed(it))
                .any(|it| it != squeezed(text) && self.units.contains(&it))
        };
        match (
            has_mirror(&site.tree.bare[unit.clone()]),
            self.edited(edit, unit).is_some_and(|it| has_mirror(&it)),
        ) {
            (false, true) => -2.5,
            (true, false) => 1.2,
            _ => 0.0,
        }
    }

    /// What is declared is meant to be used.
    fn unused(&self, edit: &Edit) -> f32 {
        let names = &self.study.names;
        let mut gained: FxHashMap<&str, i64> = FxHashMap::default();
        for patch in edit.patches() {
            let old = words(&self.study.tree.bare[patch.range.clone()]).map(|word| (word, -1));
            for (word, change) in old.chain(words(&patch.text).map(|word| (word, 1))) {
                *gained.entry(word).or_default() += change;
            }
        }
        let is_variable =
            |word: &str| names.sort(word).is_some_and(|sort| sort != Sort::Function) && word != "_";
        let changes = gained.into_iter().filter(|it| is_variable(it.0)).map(|(word, gain)| {
            match names.reads(word) as i64 {
                0 if gain > 0 => -2.0,
                reads if reads > 0 && reads + gain == 0 => 1.5,
                _ => 0.0,
            }
        });
        changes.sum::<f32>().clamp(-2.0, 1.5)
    }
}

/// `this.row = row` is as it was meant.
fn namesake(change: &Change) -> f32 {
    let sides = change.site.outwards().take(3).find_map(Node::assigns);
    let is_kept = |(target, value): (Node, Node)| {
        target.is(Kind::Member) && words(target.text()).last() == Some(value.text())
    };
    2.5 * f32::from(sides.is_some_and(is_kept))
}
